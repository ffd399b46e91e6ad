"""The Desert tab. It shows one of three things: the solver's work, a game, or checked moves."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QTabWidget

from gui.desert import intake
from gui.desert.answer_panel import AnswerPanel
from gui.desert.best_known import BestKnown
from gui.desert.drawing.canvas import MapCanvas
from gui.desert.editing.editor import MapEditor
from gui.desert.editing.map_panel import MapPanel
from gui.desert.editing.panel import ToolPanel
from gui.desert.editing.size_dialog import ask_for_size
from gui.desert.exports import text_exports
from gui.desert.film import Film
from gui.desert.guide import gestures, rules, samples
from gui.desert.playing.game import LONGEST_GAME, Game
from gui.desert.playing.panel import PlayPanel
from gui.desert.watching import Watching
from gui.shell.exports import Export, picture_exports
from gui.shell.jobs import JobRunner
from gui.shell.tab import Likeness, Loaded, MenuEntries, PuzzleTab
from gui.widgets.actions import action, push_button
from gui.widgets.building import column, frame
from gui.widgets.method_picker import MethodPicker
from gui.widgets.playback_bar import PlaybackBar
from gui.widgets.text_dialog import ask_for_text
from solvers import Control
from solvers.desert import Route
from solvers.desert.editing import blank
from solvers.desert.methods import DEFAULT_SECONDS, METHODS
from solvers.desert.routes.listed import ListedRoute
from solvers.desert.text.checking import judgement, outcome_of
from solvers.desert.text.reading import looks_like

_TILES_PER_DELAY_MS = 5000  # large maps wait for a pause in the stroke before they are solved


class DesertTab(PuzzleTab):
    key = "desert"
    canvas: MapCanvas

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(runner)
        self.title = self.tr("Desert")
        self.rules, self.gestures, self.samples = rules(), gestures(), samples()
        self.file_filter = self.tr("Maps (*.txt *.csv *.tsv *.md)")
        self.editor = MapEditor(self.undo_stack)
        self.canvas = MapCanvas(self.editor.desert)
        self.playback = PlaybackBar(self.tr("Move"), timeline_height=58)
        self.picker = MethodPicker(METHODS, DEFAULT_SECONDS)
        self.film = Film(self.canvas, self.playback, self.add_lane(watched=False))
        self.answer = AnswerPanel(self.film.move_list)
        replaying, thinking = self.add_lane(), self.add_lane()
        self.best = BestKnown(self.add_lane())
        self.watching = Watching(
            self.canvas, self.film, self.answer, self.best, (self.solving, replaying)
        )
        self.tools = ToolPanel(self.editor, self.canvas)
        self.map_panel = MapPanel(
            self.editor, self.canvas, self.add_lane(watched=False), self.loading
        )
        self.game = Game(self.film, self.editor.desert)
        self.play_panel = PlayPanel(self.game, self.canvas, self.best, thinking)
        self.checked: Route | None = None
        self._typed = {
            "map": "",
            "moves": "",
        }  # kept until they are taken in, so a fault loses none
        self._make_actions()
        self._lay_out()
        self.editor.changed.connect(self._map_changed)
        self.map_panel.generated.connect(partial(self.notice.say, "info"))
        self.film.moved.connect(self._game_moved)
        self.best.changed.connect(self._show_standing)
        self.modes.currentChanged.connect(self._mode_changed)
        self._mode_changed()

    def _make_actions(self) -> None:
        self.play_action = action(
            self, self.tr("Play It &Yourself"), self._toggle_play, "P", checked=False
        )
        self.check_action = action(
            self, self.tr("Check &Moves…"), self._check_moves, "Ctrl+K", icon="good"
        )
        self.type_action = action(self, self.tr("Edit as &Text…"), self._type_map, "Ctrl+T")
        self.answer_action = action(self, self.tr("Show the Ans&wer"), self._show_answer, "A")
        self.answer.back_button.clicked.connect(self.answer_action.trigger)

    def _lay_out(self) -> None:
        editing = column(
            self.tools,
            self.map_panel,
            self.solve_section(),
            self.map_panel.reasons,
            None,
            spacing=8,
        )
        playing = column(self.play_panel, None, push_button(self.check_action))
        self.modes = QTabWidget()
        self.modes.setAccessibleName(self.tr("Mode"))
        for page, title in (editing, self.tr("Edit and Solve")), (playing, self.tr("Play")):
            page.setContentsMargins(0, 8, 0, 0)
            self.modes.addTab(frame(page), title)
        self.arrange(column(self.modes), [self.canvas], column(self.answer), 262, 290)

    @property
    def playing(self) -> bool:
        return self.modes.currentIndex() == 1

    def recognise(self, text: str) -> Likeness:
        return Likeness.CLEAR if looks_like(text) else Likeness.NONE

    def load(self, text: str, control: Control) -> Loaded[Any]:
        return intake.load(text, self.editor.desert, control)

    def adopt(self, loaded: Loaded[intake.Content], *, undoable: bool) -> None:
        desert, route = loaded.content.desert, loaded.content.route
        if loaded.is_input:
            self._typed["map"] = ""
            (self.editor.commit if undoable else self.editor.reset)(desert)
            self.canvas.fit()
        if route and desert == self.editor.desert:
            self._show_checked(route)

    def blank(self) -> Loaded[Any] | None:
        remark = self.tr("A dry map, with S and E in opposite corners.")
        size = ask_for_size(self, self.tr("New Map"), remark, (7, 10))
        if size:
            self.modes.setCurrentIndex(0)
        return Loaded(intake.Content(blank(*size))) if size else None

    def text(self) -> str:
        return str(self.editor.desert)

    def solve(self) -> None:
        self.watching.solve(self.editor.desert, self.picker.method, self.picker.time_limit)

    def solve_now(self) -> None:
        self._show_answer()
        super().solve_now()

    def clear_answer(self) -> None:
        self.checked, self.watching.in_front = None, not self.playing
        self.watching.clear(self.prompt)

    def exports(self) -> Sequence[Export]:
        route, log = self.game.route if self.playing else self.checked, None
        if self.watching.in_front:
            solution, log = self.watching.solution, self.watching.log
            route = solution.route if solution else None
        return [
            *text_exports(route if route and route.length else None, log),
            *picture_exports(self.canvas),
        ]

    def edit_entries(self) -> MenuEntries:
        whole_map = *self.map_panel.entries, self.type_action, self.map_panel.badge_action
        return *self.tools.tool_actions, None, *whole_map

    def puzzle_entries(self) -> MenuEntries:
        return (
            self.answer_action,
            self.check_action,
            None,
            self.play_action,
            *self.play_panel.entries,
        )

    def undo(self) -> None:
        if self.playing:
            self.film.player.stop_at(self.film.player.step - 1)
        else:
            super().undo()

    def redo(self) -> None:
        if self.playing:
            self.film.player.stop_at(self.film.player.step + 1)
        else:
            super().redo()

    def can_undo_and_redo(self) -> tuple[bool, bool]:
        player = self.film.player
        return (
            (player.step > 0, player.step < player.length)
            if self.playing
            else super().can_undo_and_redo()
        )

    def _map_changed(self) -> None:
        desert = self.editor.desert
        self.live_delay_ms = desert.height * desert.width // _TILES_PER_DELAY_MS
        self.best.forget()
        self.play_panel.forget_map()
        self.canvas.display(desert=desert, route=None, position=None, deaths={})
        self.question_changed()
        if self.playing:
            self._mode_changed()
        self.edited.emit()

    def _toggle_play(self) -> None:
        self.modes.setCurrentIndex(int(not self.playing))

    def _mode_changed(self) -> None:
        playing, desert = self.playing, self.editor.desert
        self.checked, self.watching.in_front = None, not playing
        self.play_action.setChecked(playing)
        for entry in self.edit_entries():
            if entry:
                entry.setEnabled(not playing)
        for entry in self.play_panel.entries:
            entry.setEnabled(playing)
        self.answer.lists.setTabVisible(1, self.watching.log is not None and not playing)
        self.canvas.input = self.game if playing else self.tools.input
        self.canvas.display(deaths={})
        self.canvas.setFocus()
        self.map_panel.mark_faults()
        self.play_panel.drop_advice()
        if playing:
            self.game.begin(
                desert, self.game.route.packed if self.game.route.desert == desert else b""
            )
            self._want_best()
        else:
            self.watching.come_forward()
        self.refresh_history()

    def _want_best(self) -> None:
        under_way = self.solving.busy or self.solve_pending
        if not (under_way and self.picker.method == "shortest"):
            self.best.look_for(self.editor.desert)

    def _game_moved(self) -> None:
        if self.playing and self.film.route is self.game.route:
            self.play_panel.refresh()
            self.refresh_history()
            self._show_standing()

    def _show_answer(self) -> None:
        if self.playing:
            self.modes.setCurrentIndex(0)
        else:
            self._mode_changed()

    def _show_checked(self, route: Route) -> None:
        self.modes.setCurrentIndex(0)
        self.checked, self.watching.in_front = route, False
        self.answer.lists.setCurrentIndex(0)
        self.canvas.display(deaths={})
        self.film.show(route)
        self.film.replay()
        self._want_best()
        self._show_standing()
        if isinstance(route, ListedRoute) and outcome_of(route) != "win":
            offer = self.tr("Play On from Here"), partial(self._play_on, route)
            self.notice.say(
                "warning", judgement(route), offer if route.length <= LONGEST_GAME else None
            )

    def _play_on(self, route: ListedRoute) -> None:
        if route.desert == self.editor.desert:
            self.modes.setCurrentIndex(1)
            self.game.begin(route.desert, route.packed)

    def _show_standing(self) -> None:
        if self.playing and self.film.route is self.game.route:
            moves = self.film.player.step
            self.answer.say(moves, self.answer.moves_unit(moves), *self.play_panel.standing())
        elif self.checked:
            self.answer.show_checked(self.checked, self.best.solution)

    def _check_moves(self) -> None:
        remark = self.tr(
            "Moves for this map, like D+0 L+5 U-1, or in compact notation, like RXL RRXLL."
        )
        text = ask_for_text(
            self, self.tr("Check Moves"), remark, self._typed["moves"], self.tr("Check")
        )
        if text is not None:
            self._typed["moves"] = text
            self._take_typed(partial(intake.load_moves, text, self.editor.desert))

    def _type_map(self) -> None:
        remark = self.tr("A row a line: . is dry, 1 to 9 are wells, S is the start and E the end.")
        text = ask_for_text(
            self, self.tr("Edit as Text"), remark, self._typed["map"] or self.text(), self.tr("Use")
        )
        if text is not None:
            self._typed["map"] = text
            self._take_typed(partial(self.load, text))

    def _take_typed(self, load: "partial[Loaded[Any]]") -> None:
        self.notice.hide()
        self.loading.start(
            self.tr("Reading"), lambda job: load(job.control), partial(self.adopt, undoable=True)
        )
