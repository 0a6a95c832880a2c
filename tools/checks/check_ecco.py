"""Compares our ECCO codes with the tags of master games: `check_ecco FOLDER`.

A checksum of its first moves puts each game in one of two halves. `xiangqi/ecco/lines.txt` was fitted to one,
so the other is measured. Games that begin alike count once.
"""

import argparse
import random
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gobang_qt.core.errors import FileError
from gobang_qt.core.opening_name import NAMING_PLIES
from gobang_qt.storage.files import load
from gobang_qt.study.opening import opening_of

_WANTED = 0.95  # agreement on the letter and the first digit


def codes(folder: Path, *, fitted: bool) -> Iterator[tuple[str, str]]:
    """The tag and our code, for games in a seeded random order."""
    paths = sorted(folder.rglob("*.pgn"))
    random.Random(0).shuffle(paths)
    seen = set()
    for path in paths:
        try:
            record = load(path).records[0]
        except FileError:
            continue
        moves, tag = (
            " ".join(record.main_line()[:NAMING_PLIES]),
            "".join((record.root.unknown or {}).get("ECCO", ())),
        )
        if tag and moves not in seen and (zlib.crc32(moves.encode()) % 2 == 0) is fitted:
            seen.add(moves)
            opening = opening_of(record)
            yield tag, opening.code if opening else "---"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds PGN files with ECCO tags, at any depth")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--fitted", action="store_true", help="use the half that is meant for fitting")
    options = parser.parse_args()
    pairs = list(islice(codes(options.folder, fitted=options.fitted), options.games))
    if not pairs:
        parser.error(f"{options.folder} has no game with an ECCO tag")
    misses = Counter((tag[:2], code[:2]) for tag, code in pairs if tag[:2] != code[:2])
    for (tag, code), count in misses.most_common(5):
        print(f"{tag} taken for {code}: {count}")
    near, exact = 1 - misses.total() / len(pairs), sum(tag == code for tag, code in pairs) / len(pairs)
    print(f"Of {len(pairs)} games, {near:.1%} agree on the letter and first digit, and {exact:.1%} on all.")
    return int(near < _WANTED)


if __name__ == "__main__":
    sys.exit(main())
