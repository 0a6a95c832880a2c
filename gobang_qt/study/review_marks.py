"""The marks by which a review knows its own words, in any language and after a trip through a file."""

MARK = "[※] "
LINE_MARK = "[※※] "  # on the last move of a variation that a review added


def claim(typed: str, before: str) -> str:
    """A comment as the user has changed it. A review's line that they wrote in is theirs from then on."""
    untouched = before.split("\n")
    return "\n".join(line if line in untouched else _unmarked(line) for line in typed.split("\n"))


def _unmarked(line: str) -> str:
    while line.startswith((MARK, LINE_MARK)):
        line = line.partition(" ")[2]
    return line
