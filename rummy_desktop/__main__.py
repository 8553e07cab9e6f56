import sys

from rummy_desktop.app import main

sys.exit(main())
