"""The `gobang-qt` command, and `python -m gobang_qt`."""

import gc


def main() -> int:
    gc.disable()  # starting makes many objects and no garbage; the window turns it on again once painted
    from gobang_qt.app import run

    return run()


if __name__ == "__main__":
    raise SystemExit(main())
