"""Tries the Linux downloads in a bare Debian, as an ordinary user. Run it as root, after the build."""

import configparser
import os
import re
import shlex
import shutil
from pathlib import Path

from environment import (
    BUILD,
    DIST,
    ROOT,
    Failure,
    Word,
    fresh_folder,
    install_debian_packages,
    output,
    project_environment,
    run,
    say,
)

from boardgames import __version__
from proofs.desktop import running, virtual_desktop, wait_for, windows
from proofs.smoke import Installation, confirm, smoke_test
from proofs.walkthrough import Walkthrough, memory_map

BARE = BUILD / "proof" / "bare-debian"
SYSTEM = BUILD / "proof" / "debian"
PICTURES = BUILD / "proof" / "linux-screenshots"
HOME = SYSTEM / "home" / "mina"
TEST_FILES = BUILD / "proof" / "desktop-tests"
DESKTOP_TESTS = ("tests/desktop/test_tour.py", "tests/desktop/test_uses.py")


def inside(*command: Word, user: str = "root") -> list[Word]:
    """The mount of /proc belongs to this one command, so nothing is ever left mounted."""
    home = "/root" if user == "root" else f"/home/{user}"
    clean = ["env", "-C", home, *(f"--unset={name}" for name in os.environ if name.startswith("XDG_"))]
    variables = [
        f"HOME={home}",
        "PATH=/usr/sbin:/usr/bin",
        "LC_ALL=C.UTF-8",
        "DEBIAN_FRONTEND=noninteractive",
    ]
    jail: list[Word] = [
        "unshare",
        f"--mount-proc={SYSTEM}/proc",
        "chroot",
        f"--userspec={user}:{user}",
        SYSTEM,
    ]
    return [*jail, *clean, *variables, *command]


def path_inside(path: Path) -> str:
    return f"/{path.relative_to(SYSTEM)}"


def make_bare_debian() -> None:
    install_debian_packages("debootstrap")
    if not (BARE / "etc/debian_version").exists() or (BARE / "debootstrap").exists():
        shutil.rmtree(BARE, ignore_errors=True)
        output("debootstrap", "--variant=minbase", "bookworm", BARE)
    shutil.rmtree(SYSTEM, ignore_errors=True)
    run("cp", "--archive", BARE, SYSTEM)
    run(*inside("useradd", "--create-home", "--user-group", HOME.name))


def download(pattern: str) -> Path:
    """Copies one of the downloads into the user's home."""
    for path in DIST.glob(pattern):
        return Path(shutil.copy(path, HOME))
    raise Failure("Run `python3 packaging/build.py linux` first.")


def apt(*arguments: str) -> None:
    output(*inside("apt-get", "-qq", "--yes", "--no-install-recommends", "-oDpkg::Use-Pty=0", *arguments))


def as_user(*command: str) -> Installation:
    program = inside(*command, user=HOME.name)
    return Installation(program, program, HOME, path_inside)


def prove_missing_libraries(archive: Installation) -> None:
    process = archive.start(*archive.window)
    message = process.communicate()[1].decode()
    say(message)
    confirm("without Qt's libraries, it names the command", process.returncode == 1 and "apt-get" in message)


def install(deb: Path) -> None:
    apt("update")
    apt("install", path_inside(deb))
    # Fontconfig's package insists on one Latin font. The app must not.
    shutil.rmtree(SYSTEM / "usr/share/fonts", ignore_errors=True)
    confirm("the system has no Python", not list(SYSTEM.glob("usr/bin/python*")))
    files = output(*inside("dpkg", "--listfiles", "boardgames"))
    confirm("neither PyTorch nor the training ships", not re.search("torch|/training", files))
    for part in (
        "libqxcb.so",
        "libqwayland.so",
        "licences/Qt",
        "code in Qt",
        "OFL.txt",
        "boardgames.xml",
        "48x48/apps",
    ):
        confirm(f"the package holds {part}", part in files)


def menu_command() -> list[str]:
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(SYSTEM / "usr/share/applications/boardgames.desktop", encoding="utf-8")
    return [word for word in shlex.split(entry["Desktop Entry"]["Exec"]) if word != "%f"]


def prove_wayland(walk: Walkthrough) -> None:
    """In a Weston that is a window of the X server. DISPLAY stays set, as it is on a Wayland desktop."""
    install_debian_packages("weston")
    socket = fresh_folder(SYSTEM / "run/weston") / "wayland-0"
    socket.parent.chmod(0o700)
    options = ("--backend=x11-backend.so", "--use-pixman", "--no-config", "--width=1600", "--height=1000")
    files = (f"--socket={socket.name}", f"--log={socket.parent}/log")
    with running("weston", *options, *files, env={"XDG_RUNTIME_DIR": str(socket.parent)}):
        wait_for("Weston", lambda: socket.exists() and windows())
        run(*inside("chown", "--recursive", HOME.name, path_inside(socket.parent)))
        variables = (f"XDG_RUNTIME_DIR={path_inside(socket.parent)}", f"WAYLAND_DISPLAY={socket.name}")
        command = as_user(*variables, *menu_command()).window
        painted = walk.app.output(*command, BOARDGAMES_EXIT_AFTER_PAINT="1")
        confirm("the window opens and paints", painted.strip() == "painted")
        process = walk.app.start(*command)
        try:
            wait_for("the title bar", lambda: "wayland-decoration-client" in memory_map(process.pid))
            walk.look("wayland")
            confirm("it does not fall back on X11", "libqxcb.so" not in memory_map(process.pid))
            walk.quit()  # Only a window that Weston shows gets the keys.
        finally:
            process.kill()
        complaints = process.communicate()[1].decode()
    confirm(f"it ends well, and Qt warns of nothing {complaints}", not process.returncode and not complaints)
    confirm("logs/ is empty", not list(walk.data.glob("logs/*")))


def run_desktop_tests() -> None:
    """The app gets the tests' variables, and their folder at the same path, as the user's own."""
    owner, folder, system = HOME.stat(), shlex.quote(str(TEST_FILES)), shlex.quote(str(SYSTEM))
    script = (
        f"chown -R {owner.st_uid}:{owner.st_gid} {folder} && mount --bind --mkdir {folder} {system}{folder}"
        f' && exec chroot --userspec={HOME.name}:{HOME.name} {system} env -C "$PWD" /usr/bin/boardgames "$@"'
    )
    command = shlex.join(["unshare", f"--mount-proc={SYSTEM}/proc", "sh", "-c", script, "sh"])
    options = ("-p", "tests.packaging.desktop_required", f"--basetemp={TEST_FILES}")
    python = project_environment("test")
    run(python, "-m", "pytest", *options, *DESKTOP_TESTS, env={"BOARDGAMES_TEST_APP": command}, cwd=ROOT)


def main() -> None:
    if os.geteuid() != 0:
        raise Failure("Making a Debian system in a folder needs root.")
    make_bare_debian()
    deb = download(f"boardgames_{__version__}_*.deb")
    tar = download(f"boardgames-{__version__}-linux-*.tar.xz")
    run("tar", "--extract", "--file", tar, "--directory", HOME)
    archive, app = as_user("boardgames/boardgames"), as_user("boardgames")
    data = HOME / ".local/share/Boardgames"
    run(*as_user("mkdir", "--parents", path_inside(data)).command)
    with virtual_desktop():
        prove_missing_libraries(archive)
        install(deb)
        say("== The tar archive")
        smoke_test(archive)
        say("== The .deb")
        smoke_test(app)
        walk = Walkthrough(
            app, as_user(*menu_command()).window, SYSTEM / "usr/lib/boardgames", data, PICTURES
        )
        walk.prove()
        say("== Under Wayland")
        prove_wayland(walk)
    say("== The tour and the three uses")
    run_desktop_tests()
    kept = walk.stored_files()
    apt("install", "--reinstall", path_inside(deb))
    confirm("installing over it keeps the games", walk.stored_files() == kept)
    apt("purge", "boardgames")
    confirm("removing it leaves none of its files", not list(SYSTEM.glob("usr/**/*boardgames*")))
    confirm("removing it keeps the games", walk.stored_files() == kept)
    say(f"Now look at the screenshots in {PICTURES}")
