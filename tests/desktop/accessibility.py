"""Reads an app's controls from outside, over AT-SPI, as a screen reader does."""

from dataclasses import dataclass, field
from typing import NamedTuple

from jeepney import DBusAddress, HeaderFields, MessageType, new_method_call
from jeepney.io.blocking import open_dbus_connection

PATIENCE = 60  # Seconds.

_REGISTRY = "org.a11y.atspi.Registry"
_ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
# By their numbers in AT-SPI. Qt translates the names that it gives.
_ROLES = {
    2: "alert", 7: "check box", 8: "menu item", 11: "combo box", 16: "dialog", 20: "filler", 23: "frame",
    27: "image", 29: "label", 31: "list", 32: "list item", 33: "menu", 34: "menu bar", 35: "menu item",
    37: "tab", 38: "tab list", 39: "panel", 41: "menu", 42: "progress bar", 43: "button", 44: "radio button",
    45: "menu item", 48: "scroll bar", 49: "scroll pane", 50: "separator", 51: "slider", 52: "spin button",
    53: "split pane", 55: "table", 56: "cell", 57: "column header", 58: "row header", 61: "text",
    62: "button", 63: "tool bar", 64: "tool tip", 65: "tree", 69: "window", 91: "cell", 129: "button",
}  # fmt: skip
_STATES = {
    1: "active", 4: "checked", 7: "editable", 8: "enabled", 10: "expanded", 11: "focusable", 12: "focused",
    16: "modal", 20: "pressed", 23: "selected", 25: "showing", 41: "checkable", 43: "read only",
}  # fmt: skip


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def is_empty(self):
        return self.width <= 0 or self.height <= 0

    def contains(self, x, y):
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def within(self, other):
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))


@dataclass(frozen=True)
class Control:
    """A widget, a row or a menu item, as it was when it was read."""

    path: str  # The same for as long as it lives.
    name: str  # On Linux, Qt names a combo box after its chosen item.
    role: str
    lineage: str  # Its ancestors' classes and its own, as in "Boardgames.NewGameDialog.Button".
    states: frozenset
    rect: Rect  # On the screen.
    parent: "Control | None" = field(compare=False)

    def __repr__(self):
        return f"<{self.role} {self.name!r} at {tuple(self.rect)}>"

    @property
    def enabled(self):
        return "enabled" in self.states

    @property
    def ancestors(self):
        return [self.parent, *self.parent.ancestors] if self.parent else []

    @property
    def is_window(self):
        return not self.parent or self.role in ("dialog", "alert") or self.is_popup

    @property
    def is_popup(self):
        """An open menu, or the open list of a combo box."""
        in_combo_box = self.parent is not None and self.parent.role == "combo box"
        return self.role == "menu" or (in_combo_box and self.role == "list")

    @property
    def window(self):
        return self if self.is_window else self.parent.window

    @property
    def visible_rect(self):
        """What scrolling leaves of it."""
        return self.rect if self.is_window else self.rect.within(self.parent.visible_rect)


class Bus:
    def __init__(self, address):
        self._connection = open_dbus_connection(address, auth_timeout=PATIENCE)
        self._constants = {}  # The role and lineage of each control that has been seen.

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.close()

    def has_registry(self):
        daemon = DBusAddress("/org/freedesktop/DBus", "org.freedesktop.DBus", "org.freedesktop.DBus")
        return self._ask([new_method_call(daemon, "NameHasOwner", "s", (_REGISTRY,))])[0]

    def applications(self):
        return [name for name, _ in self._ask([_call(_REGISTRY, _ROOT, "GetChildren")])[0] or ()]

    def controls(self, app):
        """All that are showing, each before its children. The calls for one depth are sent together."""
        children = {}
        level = [(None, path) for _, path in self._ask([_call(app, _ROOT, "GetChildren")])[0] or ()]
        seen = set()
        while level:
            states = self._ask([_call(app, path, "GetState") for _, path in level])
            showing = [
                (parent, path, named)
                for (parent, path), words in zip(level, states, strict=True)
                if words and "showing" in (named := _state_names(words))
            ]
            self._learn(app, [path for _, path, _ in showing if (app, path) not in self._constants])
            answers = iter(self._ask([call for _, path, _ in showing for call in _details(app, path)]))
            level = []
            for parent, path, named in showing:
                name, rect, inner = next(answers), next(answers), next(answers)
                if None not in (name, rect, inner) and path not in seen:  # Else it has gone meanwhile.
                    seen.add(path)
                    control = Control(path, name[1], *self._constants[app, path], named, Rect(*rect), parent)
                    children.setdefault(parent and parent.path, []).append(control)
                    level += [(control, child) for _, child in inner]
        return list(_depth_first(children, None))

    def description(self, app, control):
        answer = self._ask([_property(app, control.path, "Description")])[0]
        return answer[1] if answer else ""

    def text(self, app, control):
        call = _call(app, control.path, "GetText", "ii", (0, -1), "org.a11y.atspi.Text")
        return self._ask([call])[0] or ""

    def _learn(self, app, paths):
        roles = self._ask([_call(app, path, "GetRole") for path in paths])
        ids = self._ask([_property(app, path, "AccessibleId") for path in paths])
        for path, role, lineage in zip(paths, roles, ids, strict=True):
            self._constants[app, path] = _ROLES.get(role, f"role {role}"), lineage[1] if lineage else ""

    def _ask(self, calls):
        """The answers in order, with None for an error."""
        serials = [next(self._connection.outgoing_serial) for _ in calls]
        self._connection.sock.sendall(b"".join(map(_serialised, calls, serials)))
        answers = {}
        while len(answers) < len(serials):
            reply = self._connection.receive(timeout=PATIENCE)
            if (serial := reply.header.fields.get(HeaderFields.reply_serial, 0)) >= serials[0]:
                worked = reply.header.message_type is MessageType.method_return
                answers[serial] = reply.body[0] if worked else None
        return [answers[serial] for serial in serials]


def _serialised(call, serial):
    return call.serialise(serial=serial)


def _call(app, path, method, signature=None, body=(), interface=_ACCESSIBLE):
    return new_method_call(DBusAddress(path, app, interface), method, signature, body)


def _property(app, path, name):
    return _call(app, path, "Get", "ss", (_ACCESSIBLE, name), "org.freedesktop.DBus.Properties")


def _details(app, path):
    on_screen = 0
    extents = _call(app, path, "GetExtents", "u", (on_screen,), "org.a11y.atspi.Component")
    return _property(app, path, "Name"), extents, _call(app, path, "GetChildren")


def _state_names(words):
    bits = words[0] | words[1] << 32
    return frozenset(name for bit, name in _STATES.items() if bits >> bit & 1)


def _depth_first(children, path):
    for control in children.get(path, ()):
        yield control
        yield from _depth_first(children, control.path)
