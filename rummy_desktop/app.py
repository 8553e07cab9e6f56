"""The `rummy-desktop` command: start-up and wiring."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__
from .storage.folders import Folders


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy-desktop", description="Indian Points Rummy against the computer."
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .rummy file to open")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="play a deal in the real window with a temporary store, and exit 0 if all is well",
    )
    options = parser.parse_args(argv)
    # Until the window is up, there is nothing to close.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Qt is imported only now, so that --help and --version need no display or its libraries.
    if options.self_test:
        from .tools.self_test import self_test

        return self_test(Folders.of_player().log.with_name("self-test.log"))
    return _play(Folders.of_player(), str(options.file.absolute()) if options.file else "")


def _play(folders: Folders, file: str) -> int:
    # Start-up makes many lasting objects and no garbage, so collecting would only delay the window.
    gc.disable()
    from .models.faults import Faults
    from .widgets.dialogs.fault_notice import FaultNotice
    from .widgets.signals import closing_when_told
    from .widgets.single_window import SingleWindow
    from .widgets.start import FinderFiles, application, open_window
    from .widgets.style.parts import after_first_paint

    app = application()
    single = SingleWindow(folders.store)
    if not single.claim(file):
        return 0
    with Faults(folders.log) as faults:
        try:
            window = open_window(folders)
        except Exception as error:
            faults.report(type(error), error, error.__traceback__)
            raise
        FaultNotice(faults, window)
        gc.freeze()
        after_first_paint(window, single.listen)
        single.summoned.connect(window.come_forward)
        window.closing.connect(single.stop_listening)
        if sys.platform == "darwin":
            FinderFiles(window)
        with closing_when_told(window):
            if file:
                window.come_forward(file)
            status = app.exec()
            window.quit_now()
    single.release()
    return status
