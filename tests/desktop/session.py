"""A private desktop session: an X server, a window manager, and a D-Bus that carries AT-SPI."""

import shutil
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

from proofs.desktop import first_line, running, wait_for, x_server

from boardgames.app.startup import system_libraries
from tests.desktop.accessibility import Bus

PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "xprop": "x11-utils",
    "import": "imagemagick",
    "dbus-daemon": "dbus-daemon",
    "at-spi2-registryd": "at-spi2-core",
}
_PRIVATE_PROGRAMS = "/usr/libexec:/usr/lib/at-spi2-core:/usr/lib"

# It names no services, so nothing of the real desktop is started. An abstract socket reaches into a chroot.
_BUS = """\
<busconfig>
  <listen>unix:abstract=boardgames-{name}</listen>
  <auth>EXTERNAL</auth>
  <policy context="default">
    {others} <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
  <limit name="max_replies_per_connection">50000</limit>
</busconfig>
"""


def _path_of(program):
    return shutil.which(program) or shutil.which(program, path=_PRIVATE_PROGRAMS)


def what_is_missing():
    """In words, or nothing if a session can be started."""
    if sys.platform != "linux":
        return "Linux"
    packages = [package for program, package in PROGRAMS.items() if not _path_of(program)]
    packages += [library.debian for library in system_libraries.absent(system_libraries.X11)]
    return f"what Debian calls {', '.join(packages)}" if packages else ""


@contextmanager
def desktop_session(folder: Path, any_user=False):
    """Yields the environment variables that put a program on it."""
    config = folder / "bus.conf"
    config.write_text(_BUS.format(name=uuid.uuid4().hex, others='<allow user="*"/>' if any_user else ""))
    with (
        x_server() as display,
        running("dbus-daemon", "--nofork", "--print-address", f"--config-file={config}") as daemon,
    ):
        address = first_line(daemon, "D-Bus")
        env = {"DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": address, "AT_SPI_BUS_ADDRESS": address}
        with running(_path_of("at-spi2-registryd"), env=env), Bus(address) as bus:
            wait_for("AT-SPI's registry", bus.has_registry, pause=0.02)
            yield env
