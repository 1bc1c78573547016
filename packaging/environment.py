"""What the scripts in this folder share: running programs, and installing what is missing.

Importing it also makes the checkout's `boardgames` importable, as these scripts run before it is installed.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

sys.path.insert(0, str(ROOT))

from boardgames.app.startup import system_libraries  # noqa: E402
from boardgames.app.startup.system_libraries import Library  # noqa: E402

Word = str | Path


class Failure(Exception):
    """Stops a script with a message and no traceback."""


def exit_after(main: Callable[[], int | None]) -> NoReturn:
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)


def say(message: str) -> None:
    """Progress goes to standard error, which leaves standard output to the command that was asked for."""
    print(message, file=sys.stderr, flush=True)


def run(*command: Word, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> None:
    _complete(command, env, cwd, stdout=2)


def output(*command: Word, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    return _complete(command, env, cwd, stdout=subprocess.PIPE).decode(errors="replace")


def _complete(command: Sequence[Word], env: Mapping[str, str] | None, cwd: Path | None, stdout: int) -> bytes:
    try:
        result = subprocess.run(
            command, env={**os.environ, **(env or {})}, cwd=cwd, stdin=subprocess.DEVNULL, stdout=stdout
        )
    except OSError as error:
        raise Failure(f"Cannot run {command[0]}: {error.strerror}") from error
    if result.returncode:
        raise Failure(f"This failed with status {result.returncode}: {shlex.join(map(str, command))}")
    return result.stdout


def fresh_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def project_environment(*extras: str) -> Path:
    """The Python of `.venv`, with the checkout and these extras installed."""
    python = virtual_environment(ROOT / ".venv")
    recipe = f"{_in_ascii(ROOT)}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    stamps = [ROOT / ".venv" / f"installed-{name}" for name in ("boardgames", *extras)]
    _point_at_checkout(ROOT / ".venv")
    if not all(is_stamped(stamp, recipe) for stamp in stamps):
        say("Installing what Boardgames needs. This happens once, and takes a minute or two.")
        pip_install(python, "--editable", f".[{','.join(extras)}]" if extras else ".")
        _point_at_checkout(ROOT / ".venv")
        for stamp in stamps:
            stamp.write_text(recipe, encoding="utf-8")
    return python


def _point_at_checkout(environment: Path) -> None:
    """Makes the path that pip has written a relative one, which is plain ASCII.

    pip writes it in UTF-8 and Python 3.11 reads it in the system's encoding, such as CP949. In a folder with
    a Hangul name, that Python then can't even start.
    """
    packages = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
    for file in environment.glob(f"{packages}/*boardgames*.pth"):
        if not file.read_bytes().isascii():
            file.write_text(os.path.relpath(ROOT, file.parent) + "\n", encoding="ascii")


def _in_ascii(text: Word) -> str:
    return str(text).encode("ascii", "backslashreplace").decode()


def is_stamped(stamp: Path, recipe: str) -> bool:
    """Whether a step has been completed, from the same recipe. Stamps are written last."""
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == recipe


def virtual_environment(folder: Path) -> Path:
    """Its Python. It is made anew if it is half made, or if the Python under it has changed or gone."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, recipe = folder / "made-by", _in_ascii(f"{sys.base_prefix} {sys.version_info[:2]} {folder}")
    if not (python.exists() and is_stamped(stamp, recipe)):
        if find_spec("ensurepip") is None:  # Debian and Ubuntu ship this part of Python separately.
            install_debian_packages(f"python3.{sys.version_info.minor}-venv")
        say(f"Making a Python environment in {folder}")
        base = getattr(sys, "_base_executable", sys.executable)  # Never the one that is being cleared.
        run(base, "-m", "venv", "--clear", folder)
        stamp.write_text(recipe, encoding="utf-8")
    return python


def pip_install(python: Path, *arguments: Word) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (log := Path(folder, "pip.log")).touch()
        options: list[Word] = ["--quiet", "--disable-pip-version-check", "--log", log]
        try:
            run(python, "-m", "pip", "install", *options, *arguments, cwd=ROOT)
        except Failure as failure:
            raise Failure(f"{failure}\n{_why_pip_failed(log.read_text('utf-8', 'replace'))}") from None


def _why_pip_failed(log: str) -> str:
    if "No space left" in log or "not enough space" in log:
        return "The disk is full."
    if "Retrying (" in log:  # Without a network, pip ends by saying that nothing matches.
        return "Check the internet connection."
    if "No matching distribution" in log or "requires a different Python" in log:
        system = f"Python {platform.python_version()} on {platform.platform()}"
        return f"A library that Boardgames needs isn't made for {system}. It needs an ordinary 64-bit Python."
    return "The cause stands above."


def install_libraries(*groups: Iterable[Library]) -> None:
    """Installs those of these system libraries that are absent, or stops with the command that does."""
    missing = [library for group in groups for library in system_libraries.absent(group)]
    if not missing:
        return
    command = system_libraries.install_command(missing)
    if command is None or not _install(command):
        raise Failure(system_libraries.advice(missing))


def install_debian_packages(*packages: str) -> None:
    if not shutil.which("apt-get"):
        raise Failure(f"This needs what Debian calls: {' '.join(packages)}")
    missing = [package for package in packages if not _is_installed(package)]
    command = ["apt-get", "install", "-y", *missing]
    if missing and not _install(command):
        line = system_libraries.shell_line(command)
        raise Failure(f"Install the missing packages with this command, then try again:\n\n    {line}\n")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True).stdout.startswith(b"installed")


def _install(command: list[str]) -> bool:
    """Runs a package manager's command if that needs no password. Says whether it worked."""
    root = _way_to_root()
    if root is None:
        return False
    say(f"Installing system packages: {shlex.join(command)}")
    if command[0] == "apt-get":
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
        # One unreachable source fails the update, though the others may have all that is needed.
        subprocess.call([*root, *apt, "update"], stdin=subprocess.DEVNULL, stdout=2)
        command = [*apt, "-o", "Dpkg::Use-Pty=0", "--no-install-recommends", *command[1:]]
    return subprocess.call([*root, *command], stdin=subprocess.DEVNULL, stdout=2) == 0


def _way_to_root() -> list[str] | None:
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None
