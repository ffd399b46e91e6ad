"""Keeps the graph, the rungs and playback in step with one ladder."""

from PySide6.QtCore import QObject

from gui.ladder.asking import Question
from gui.ladder.rungs import Rungs
from gui.ladder.scene import scene_of
from gui.shell.jobs import Lane
from gui.widgets.actions import action
from gui.widgets.graph.scene import Marker, Scene
from gui.widgets.graph.view import GraphView
from gui.widgets.player import Player


class Climb(QObject):
    def __init__(self, view: GraphView, player: Player, drawing: Lane) -> None:
        super().__init__(view)
        self._view, self._player, self._drawing = view, player, drawing
        self._question: Question | None = None
        self.rungs = Rungs(player)
        tip = self.tr("Draw the ladder's whole group, or only the words one step from it")
        self.whole_action = action(
            view, self.tr("Whole &group"), self._draw, "G", tip=tip, checked=True
        )
        player.moved.connect(self._show_step)

    def show(self, question: Question | None, path: tuple[str, ...] = ()) -> None:
        self._question = question
        self._view.empty_text = self.tr("Drawing…") if question else ""
        self._view.show_scene(Scene())
        self.rungs.show_path(path)
        self._player.load(max(0, len(path) - 1))
        self._draw()

    def _draw(self) -> None:
        question, path, whole = self._question, self.rungs.path, self.whole_action.isChecked()
        if question is None:
            self._drawing.cancel()
            return
        self._drawing.start(
            self.tr("Drawing"),
            lambda job: scene_of(question.words, path, question.banned, whole, job.control),
            self._drawn,
        )

    def _drawn(self, scene: Scene) -> None:
        self._view.show_scene(scene)
        self._show_step()

    def _show_step(self) -> None:
        """The ladder's words are the scene's first nodes, in order."""
        step, share = self._player.step, self._player.fraction
        climbing = bool(self._view.scene.labels) and (step > 0 or self._player.playing)
        marker = Marker(step, min(step + 1, self._player.length), share, "text")
        self._view.show_markers([marker] if climbing else [])
