"""`gobang-host`, which stands in for `python -m gobang_qt.ai.host` in the bundle."""

import faulthandler
import multiprocessing

from gobang_qt.ai.host import main
from tools.packaging.bundle.start import set_environment

set_environment()
multiprocessing.freeze_support()  # a plugin's own workers start this program again
faulthandler.enable()
main()
