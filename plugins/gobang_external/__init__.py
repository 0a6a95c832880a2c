"""Other people's engine programs as opponents, by the Gomocup, UCI and UCCI protocols."""

from collections.abc import Sequence

from gobang_external.detection import identify
from gobang_external.protocols import PROTOCOLS
from gobang_qt.api import AI, Program, hookimpl


@hookimpl
def gobang_ais(programs: Sequence[Program]) -> list[AI]:
    return [PROTOCOLS[program.protocol](program) for program in programs if program.protocol in PROTOCOLS]


@hookimpl
def gobang_identify(program: Program) -> Program:
    return identify(program)
