"""Uses every control of a screen by mouse. It finds them by itself, so a new one needs no new test."""

import re
from dataclasses import dataclass, field

from tests.desktop import household

_ROLES = {
    "button", "check box", "radio button", "combo box", "menu item", "list item", "cell", "tab", "text",
    "slider", "spin button",
}  # fmt: skip
_CONTAINERS = {"frame", "dialog", "list", "tree", "table", "menu", "menu bar", "scroll pane", "scroll bar"}
_ROWS = ("list item", "cell")
_PEOPLE = re.compile("|".join(map(re.escape, household.PEOPLE)))


@dataclass(frozen=True)
class Stop:
    """One screen, and how to get there. A pattern is searched for in a control's name and in its lineage."""

    screen: str  # The class of the page or dialog. What lies outside it is for other stops.
    way: tuple = ()  # The steps that lead there from any page. See `follow`.
    game: tuple = ()  # What `household.write_game` takes. The app is started with that game.
    afresh: bool = False  # The way works only once, so the app is started again for each return.
    only: str = ""  # For a second stop on one screen: the pattern of the controls that it is for.
    # Patterns of controls that do the same to different things, of which one is used. So it is with the rows
    # of a list, and with names that differ only in numbers or people.
    alike: tuple = ()
    every_item: tuple = ()  # Patterns of the drop-down lists whose items bring up different controls.
    then: dict = field(default_factory=dict)  # A step to follow each use of these, such as a wait.
    left_out: dict = field(default_factory=dict)  # The reason for each pattern.
    opens: tuple = ()  # The titles of the file dialogs to click about in. Others are only cancelled.


def follow(app, *steps):
    """A step is "Menu > Item", the pattern of a name to click, or a function of the `App`."""
    for step in steps:
        if callable(step):
            step(app)
        elif " > " in step:
            app.choose(*step.split(" > "))
        else:
            app.click(re.compile(step))


class Tour:
    def __init__(self, stop, start, all_stops):
        """`start` gives an `App` on fresh data. A dialog that none of the stops is for is a fault."""
        self._stop, self._start = stop, start
        self._screens = {each.screen for each in all_stops}
        self._file_dialogs = {title for each in all_stops for title in each.opens}
        self.app = None
        self._used, self._disabled, self._opened = set(), set(), set()
        self._brought_by = {}  # For each control that has been seen, the one whose use showed it first.
        self._tried = set()  # Pairs of a control that has gone, and what was done to bring it back.
        self._last = None
        self._faults = set()
        # So that a stop can't pass because its controls have been renamed, or hidden from screen readers.
        self._unmet = {*stop.then, *stop.left_out}

    def run(self):
        self._restart()
        while True:
            front = self._come_back()
            showing = self._take_in(front)
            if not (waiting := [key for key in self._brought_by if key not in self._used]):
                break
            # The newest first, while they are still there.
            if at_hand := [key for key in waiting if key in showing]:
                self._use(at_hand[-1], showing)
            elif front[0].is_popup:
                self._close(front[0])
            else:
                self._bring_back(waiting[-1], showing)
        self.app.check()
        self._faults |= {f"{key} was never enabled." for key in self._disabled - self._used}
        self._faults |= {f"No control opened {title!r}." for title in set(self._stop.opens) - self._opened}
        self._faults |= {f"No control matches {pattern!r}." for pattern in self._unmet}
        assert self._used, f"No control was found on {self._stop.screen}."
        assert not self._faults, "\n".join(sorted(self._faults))

    def _restart(self):
        print("Start")  # Pytest shows the steps if the test fails.
        if self.app:
            self.app.check()
            self.app.kill()
        self.app = self._start()
        self._enter()

    def _enter(self):
        self._last = None
        follow(self.app, *self._stop.way)
        self.app.wait_for(self._stop.screen, lambda: any(map(self._is_on_screen, self.app.controls())))

    def _is_on_screen(self, control):
        classes = control.lineage.split(".")
        if self._stop.screen not in classes:
            return False
        return not self._screens.intersection(classes[classes.index(self._stop.screen) + 1 :])

    def _come_back(self):
        """Closes other windows, and leaves other pages. Returns what can then be reached."""
        while True:
            front = self.app.front()
            if front[0].is_popup or any(map(self._is_on_screen, front)):
                return front
            if front[0].role != "frame":
                self._close(front[0])
            elif self._stop.afresh:
                self._restart()
            else:
                self._enter()

    def _close(self, window):
        if _class_of(window) == "QFileDialog":
            if window.name not in self._file_dialogs:
                self._faults.add(f"No stop opens the file dialog {window.name!r}.")
            elif window.name in self._stop.opens and window.name not in self._opened:
                print("Files:", window.name)
                click_about_in_files(self.app)
                self._opened.add(window.name)
            self.app.click("Cancel", "button")
        else:
            if not window.is_popup and _class_of(window) not in self._screens:
                self._faults.add(f"No stop is for {window.lineage}.")
            self.app.press("Escape")
        self.app.wait_until_gone(window)

    def _take_in(self, front):
        """The controls that can be used, by their keys. Of those alike, it is the last that isn't chosen."""
        showing, stop = {}, self._stop
        for control in front:
            if not _is_control(control) or not (control.is_in_popup or self._is_on_screen(control)):
                continue
            self._unmet = {pattern for pattern in self._unmet if not _first_match([pattern], control)}
            if not _has_name(control):
                self._faults.add(f"A {control.role} has no accessible name: {control.lineage}")
            if _first_match(stop.left_out, control) or not _first_match([stop.only or "^"], control):
                continue
            key = self._key(control)
            if not control.enabled:
                self._disabled.add(key)
            elif key not in showing or (control.is_in_view and not control.states & {"checked", "selected"}):
                showing[key] = control
        for key in reversed(showing):
            self._brought_by.setdefault(key, self._last)
        return showing

    def _key(self, control):
        """The same for a control that has been made anew, and for all that are alike."""
        if control.role in _ROWS:
            box = _combo_box_of(control)
            each = box and _first_match(self._stop.every_item, box)
            return f"{control.name if each else 'A row'} of {self._key(box or control.parent)}"
        name = re.sub(r"[−+-]?\d+", "#", _PEOPLE.sub("#", control.name))
        return f"{control.role} {_first_match(self._stop.alike, control) or name!r} ({_class_of(control)})"

    def _use(self, key, showing):
        print(key)
        control, self._last = showing[key], key
        self._used.add(key)
        if control.role == "combo box":
            self.app.open_list(control)
            return
        self.app.click(control)
        if control.is_in_popup:
            self.app.wait_until_gone(control.window)
        elif control.role == "text" and "editable" in control.states and "read only" not in control.states:
            self.app.type("1")
        if pattern := _first_match(self._stop.then, control):
            follow(self.app, self._stop.then[pattern])

    def _bring_back(self, wanted, showing):
        """Uses again what brought it up before. Failing that, it tries once more from a fresh start."""
        chain = [wanted]
        while earlier := self._brought_by[chain[-1]]:
            chain.append(earlier)
        if step := next((key for key in chain if key in showing and (wanted, key) not in self._tried), None):
            self._tried.add((wanted, step))
            self._use(step, showing)
        elif (wanted, "restart") not in self._tried:
            self._tried = {pair for pair in self._tried if pair[0] != wanted} | {(wanted, "restart")}
            self._restart()
        else:
            self._faults.add(f"{wanted} was seen, but couldn't be brought back to be used.")
            self._used.add(wanted)


def click_about_in_files(app):
    """Only looks: nothing is saved, made, renamed or deleted. It starts in the household's documents."""

    def go(target, role):
        before = place().chosen
        app.click(target, role, count=2 if role in _ROWS and target == household.FOLDER else 1)
        app.wait_for(f"another folder than {before}", lambda: place().chosen != before)

    def place():
        return combo_boxes()[0]

    def combo_boxes():
        return [each for each in app.front() if each.role == "combo box"]

    def rows():
        return [each for each in app.front() if each.role in _ROWS and "sidebar" not in each.lineage]

    app.click(household.FOLDER, "cell")
    for view, role in (("List View", "list item"), ("Detail View", "cell")):
        app.click(view, "button")
        app.find(household.FOLDER, role)
        app.click(rows()[-1])
        app.click(household.FOLDER, role)
        go(household.FOLDER, role)
        go("Back" if role == "cell" else "Parent Directory", "button")
    app.click("Size", "column header")
    go("Forward", "button")
    go("home", "list item")
    for box in reversed(combo_boxes()):
        if box.enabled:
            app.click(app.open_list(box)[-1])
            app.wait_for("the list to close", lambda: not app.reachable()[0].is_popup)


def _is_control(control):
    """Also a widget that is only painted, if it takes the focus. Some stand for their inner widgets."""
    if not control.parent or control.parent.role == "combo box":
        return False
    if control.role in _ROLES:
        return True
    is_viewport = _class_of(control) == "QWidget" and control.rect == control.parent.rect
    return "focusable" in control.states and control.role not in _CONTAINERS and not is_viewport


def _has_name(control):
    if control.role == "combo box":  # One that can be typed in gives its name in place of an empty text.
        return control.name != control.chosen or "editable" in control.states
    if control.role in _ROWS:  # A row of a table may have an empty cell.
        return (_combo_box_of(control) or control.parent).name and (control.role == "cell" or control.name)
    return control.name.strip() or control.parent.role == "text"  # Qt's own button that clears a field.


def _class_of(control):
    return control.lineage.rpartition(".")[2]


def _combo_box_of(row):
    return next((each for each in row.ancestors if each.role == "combo box"), None)


def _first_match(patterns, control):
    texts = control.name, control.lineage
    return next((pattern for pattern in patterns if any(re.search(pattern, text) for text in texts)), None)
