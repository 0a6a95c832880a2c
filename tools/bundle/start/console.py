"""`gobang` in the bundle."""

from bundle.start import restore_environment
from gobang_qt.cli import main

restore_environment()
main()
