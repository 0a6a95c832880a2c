"""The rows of a form that set the clocks."""

from PySide6.QtWidgets import QFormLayout, QSpinBox

from gobang_qt.core.clock import TimeControl
from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Picker

_OFF = TimeControl()
_USUAL = TimeControl(total=600, per_move=60)
_PRESETS = {
    _OFF: Text("Off"),
    _USUAL: Text("10 minutes, and 60 s a move"),
    TimeControl(total=180, increment=2): Text("3 minutes, plus 2 s a move"),
    None: Text("Custom"),
}


def _spin_box(most: int, unit: Text, zero: Text) -> QSpinBox:
    box = QSpinBox(maximum=most, suffix=f" {tr(unit)}")
    box.setSpecialValueText(tr(zero))
    return box


class ClockEditor:
    def __init__(self, form: QFormLayout) -> None:
        self._form = form
        self.preset = Picker()
        self.total = _spin_box(600, Text("min"), Text("No limit"))
        self.per_move = _spin_box(3600, Text("s"), Text("No limit"))
        self.increment = _spin_box(600, Text("s"), Text("None"))
        form.addRow(tr(Text("Clocks")), self.preset)
        form.addRow(tr(Text("Total time")), self.total)
        form.addRow(tr(Text("Limit per move")), self.per_move)
        form.addRow(tr(Text("Increment")), self.increment)
        self.preset.currentIndexChanged.connect(self._refresh)
        self.total.valueChanged.connect(self._refresh)

    def show(self, control: TimeControl) -> None:
        self.preset.offer(_PRESETS, control if control in _PRESETS else None)
        self.total.setValue((control or _USUAL).total // 60)
        self.per_move.setValue((control or _USUAL).per_move)
        self.increment.setValue(control.increment)
        self._refresh()

    def control(self) -> TimeControl:
        preset: TimeControl | None = self.preset.value
        if preset is not None:
            return preset
        total = self.total.value() * 60
        return TimeControl(total, self.per_move.value(), self.increment.value() if total else 0)

    def _refresh(self) -> None:
        self.increment.setEnabled(self.total.value() > 0)
        for box in (self.total, self.per_move, self.increment):
            self._form.setRowVisible(box, self.preset.value is None)
