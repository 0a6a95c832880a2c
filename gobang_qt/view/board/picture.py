"""The board as a picture, for files and the clipboard."""

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsItem

from gobang_qt.model.models import Models
from gobang_qt.view.board.scene import BoardScene
from gobang_qt.view.looks import LOOKS

_HEIGHT = 1400  # pixels


def _scene(models: Models, numbered: bool) -> tuple[BoardScene, QSize]:
    game = models.game
    scene = LOOKS[game.position.game].scene(models.preferences)
    scene.numbered = numbered
    scene.face(game.near_side)
    scene.present(game.line[: game.shown + 1], playable=False)
    scene.settle()
    for item in scene.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)  # or an SVG would hold pixels
    return scene, (scene.sceneRect().size() * (_HEIGHT / scene.height())).toSize()


def _paint(scene: BoardScene, device: QPaintDevice, size: QSize) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(0, 0, size.width(), size.height()))


def image(models: Models, numbered: bool) -> QImage:
    scene, size = _scene(models, numbered)
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)  # many programs would show transparent corners as black
    _paint(scene, picture, size)
    return picture


def png(models: Models, numbered: bool) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image(models, numbered))
    return bytes(buffer.data().data())


def svg(models: Models, numbered: bool) -> bytes:
    scene, size = _scene(models, numbered)
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRectF(0, 0, size.width(), size.height()))
    _paint(scene, generator, size)
    return bytes(buffer.data().data())
