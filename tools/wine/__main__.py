"""Usage: python3 tools/run.py wine test [ARGS]   run the tests on Windows Python; ARGS go to pytest
python3 tools/run.py wine bundle        build the Windows installer and zip in dist/, and try them
python3 tools/run.py wine try           only try those that are in dist/"""

import subprocess
import sys

from tools.wine import WineError, prefix


def main(arguments: list[str]) -> int:
    match arguments:
        case ["test", *rest]:
            with prefix.running() as wine:
                return wine.run_py("test", *rest)
    raise WineError(__doc__)


try:
    sys.exit(main(sys.argv[1:]))
except (WineError, OSError, subprocess.CalledProcessError) as error:
    sys.exit(f"{error}\n{getattr(error, 'stderr', None) or ''}".strip())
