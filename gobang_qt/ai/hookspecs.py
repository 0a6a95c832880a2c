"""The hooks that a plugin may implement."""

from collections.abc import Sequence

import pluggy

from gobang_qt.api import AI, Program, hookimpl

hookspec = pluggy.HookspecMarker(hookimpl.project_name)


@hookspec
def gobang_ais(programs: Sequence[Program]) -> list[AI]:
    """The AIs that this plugin offers. Slow set-up belongs in their `prepare`, not here.

    Only the `external` plugin is given `programs`. Others leave the argument out.
    """
    raise NotImplementedError


@hookspec(firstresult=True)
def gobang_identify(program: Program) -> Program:
    """The program with its protocol, name, rules and sizes filled in. Raises `AIError` if it cannot play."""
    raise NotImplementedError
