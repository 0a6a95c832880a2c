"""Usage: python3 tools/run.py wine test [ARGS]   run the tests on Windows Python; ARGS go to pytest
python3 tools/run.py wine bundle        build the Windows installer and zip in dist/, and try them
python3 tools/run.py wine try           only try those that are in dist/"""

import subprocess
import sys
from pathlib import Path

from gobang_qt.cli.desktop import APP
from tools.packaging.build_bundle import DIST, GNU_FOLDER, report
from tools.packaging.bundle import VERSION, BundleError, nsis, portable
from tools.wine import WineError, prefix
from tools.wine.trial import PICTURES, Trial


def bundle(wine: prefix.Wine) -> None:
    if wine.run_py("bundle", "--folder-only", "--gnu-texts", GNU_FOLDER):
        raise WineError("The folder could not be built.")
    if wine.run_py("tool", "check_bundle"):
        raise WineError("The folder does not work.")
    folder = prefix.CHECKOUT / "dist" / APP
    DIST.mkdir(exist_ok=True)
    packages = nsis.build(folder, prefix.FOLDER), portable.build(folder)
    report(*(each.replace(DIST / each.name) for each in packages))


def try_out(wine: prefix.Wine) -> None:
    def built(ending: str) -> Path:
        return (DIST / f"{APP}-{VERSION}-{ending}").resolve(strict=True)

    Trial(wine, built("setup.exe"), built("portable.zip")).run()
    print(f"Look at the screenshots in {PICTURES}.")


def main(arguments: list[str]) -> int:
    match arguments:
        case ["test", *rest]:
            with prefix.running() as wine:
                return wine.run_py("test", *rest)
        case ["bundle" | "try" as step]:
            with prefix.running() as wine:
                if step == "bundle":
                    bundle(wine)
                try_out(wine)
            return 0
    raise WineError(__doc__)


try:
    sys.exit(main(sys.argv[1:]))
except (WineError, BundleError, OSError, subprocess.CalledProcessError) as error:
    sys.exit(f"{error}\n{getattr(error, 'stderr', None) or ''}".strip())
