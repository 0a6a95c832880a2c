"""`gobang` and `pbrain-gobang` in the bundle."""

import multiprocessing

from gobang_qt.cli import main
from tools.packaging.bundle.start import set_environment

set_environment()
multiprocessing.freeze_support()  # an import's workers start this program again
main()
