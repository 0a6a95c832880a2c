"""The protocols, under the names that are stored with a program."""

from gobang_external.engine import Engine
from gobang_external.gomocup import GomocupEngine
from gobang_external.uci import UcciEngine, UciEngine

# UCCI is asked for first, since ElephantEye exits on any other greeting.
PROTOCOLS: dict[str, type[Engine]] = {"ucci": UcciEngine, "uci": UciEngine, "gomocup": GomocupEngine}
