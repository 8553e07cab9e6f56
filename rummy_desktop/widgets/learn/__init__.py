"""The Learn page, and the pages that it opens."""
