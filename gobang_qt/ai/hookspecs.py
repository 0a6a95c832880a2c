"""The hooks that a plugin may implement."""

import pluggy

from gobang_qt.api import AI, hookimpl

hookspec = pluggy.HookspecMarker(hookimpl.project_name)


@hookspec
def gobang_ais() -> list[AI]:
    """The AIs that this plugin offers. Slow set-up belongs in their `prepare`, not here."""
    raise NotImplementedError
