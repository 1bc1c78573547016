"""Reads an app's controls from outside, over AT-SPI, as a screen reader does."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from jeepney import DBusAddress, Message, MessageType, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.low_level import calc_msg_size

PATIENCE = 60  # Seconds.

_REGISTRY = "org.a11y.atspi.Registry"
_ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_REPLY_SERIAL_FIELD = b"\x05\x01u\x00"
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
    name: str
    role: str
    lineage: str  # Its ancestors' classes and its own, as in "Boardgames.NewGameDialog.Button".
    states: frozenset
    rect: Rect  # On the screen.
    parent: "Control | None" = field(compare=False)
    chosen: str | None = None  # The item that a combo box shows. Qt's own have no other name.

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
    def is_in_popup(self):
        return self.window.is_popup

    @property
    def window(self):
        return self if self.is_window else self.parent.window

    @property
    def is_in_view(self):
        seen, whole = self.visible_rect, self.rect
        return seen.width >= min(whole.width, 16) and seen.height >= min(whole.height, 16)

    @property
    def visible_rect(self):
        """What scrolling leaves of it."""
        return self.rect if self.is_window else self.rect.within(self.parent.visible_rect)


class Bus:
    def __init__(self, address):
        self._connection = open_dbus_connection(address, auth_timeout=PATIENCE)
        self._connection.sock.settimeout(PATIENCE)
        # A signal follows the answer to jeepney's greeting, and its start may have been read with that.
        self._connection.send_and_get_reply(message_bus.GetId(), timeout=PATIENCE)
        self._unread = bytearray()
        self._constants = {}  # The role and lineage of each control that has been seen.

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.close()

    def has_registry(self):
        daemon, path = "org.freedesktop.DBus", "/org/freedesktop/DBus"
        return self._ask([_call(daemon, path, "NameHasOwner", "s", (_REGISTRY,), daemon)])[0]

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
                    if control.role == "combo box":  # Qt names it after its item, so the app describes it.
                        title = self.description(app, control).partition("\n")[0]
                        control = replace(control, name=title or control.name, chosen=control.name)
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
        self._connection.sock.sendall(b"".join(map(_numbered, calls, serials)))
        answers = {}
        while len(answers) < len(serials):
            serial, answer = _read_reply(self._next_message())
            if serial >= serials[0]:
                answers[serial] = answer
        return [answers[serial] for serial in serials]

    def _next_message(self):
        while len(self._unread) < 16 or len(self._unread) < (size := calc_msg_size(self._unread[:16])):
            if not (more := self._connection.sock.recv(1 << 16)):
                raise ConnectionResetError("D-Bus has gone.")
            self._unread += more
        message = bytes(self._unread[:size])
        del self._unread[:size]
        return message


# Nearly every message differs from an earlier one only in its serial numbers. Building and parsing each
# afresh would take most of a test's time.
def _numbered(call, serial):
    return call[:8] + serial.to_bytes(4, "little") + call[12:]


def _read_reply(message):
    """The serial of the call that it answers, or 0, and the answer."""
    fields_end = 16 + int.from_bytes(message[12:16], "little")
    at = message.find(_REPLY_SERIAL_FIELD, 16, fields_end) + 4
    if at < 4:
        return 0, None
    unnumbered = _numbered(message[:at] + bytes(4) + message[at + 4 :], 0)
    return int.from_bytes(message[at : at + 4], "little"), _answer(unnumbered)


@cache
def _answer(message):
    reply = Message.from_buffer(message)
    return reply.body[0] if reply.header.message_type is MessageType.method_return else None


@cache
def _call(app, path, method, signature=None, body=(), interface=_ACCESSIBLE):
    return new_method_call(DBusAddress(path, app, interface), method, signature, body).serialise(serial=1)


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
