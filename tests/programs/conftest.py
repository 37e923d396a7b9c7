import contextlib
import os
import pathlib
import subprocess
import sys

import pytest

sys.path.append(str(pathlib.Path(__file__).parents[1] / "harness"))
from desk import BUILD, Desk, Program

SQUARE = "R" * 8 + "D" * 8 + "L" * 8 + "U" * 7
# The default fonts of GNOME, of KDE, and of a desktop that has neither.
FONTS = ["Cantarell 11", "Noto Sans 10", "DejaVu Sans 10"]


def serve_desk(tmp_path_factory, **options):
    """The body of a fixture."""
    desk = Desk(tmp_path_factory.mktemp("desk"), **options)
    # GTK and fontconfig keep memory to the end; leaks are hunted in the tests without a window.
    desk.env["ASAN_OPTIONS"] = "detect_leaks=0"
    yield desk
    desk.close()


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    yield from serve_desk(tmp_path_factory)


@pytest.fixture(scope="session")
def german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8"}


@pytest.fixture
def data(tmp_path):
    """The data folder that the programs find by default."""
    folder = tmp_path / ".local/share/rolltrace"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def prefer(tmp_path):
    def write(**preferences):
        folder = tmp_path / ".config/rolltrace"
        folder.mkdir(parents=True, exist_ok=True)
        lines = [f"{key}={value}\n" for key, value in preferences.items()]
        (folder / "preferences.ini").write_text("[Roll & Trace]\nversion=1\n[Preferences]\n" + "".join(lines))

    return write


@pytest.fixture
def two_racers(prefer):
    """Emma races on the left, in place of the computer."""
    prefer(rival="Emma")


@pytest.fixture
def launch(desk, tmp_path, data):
    """Starts programs. Each must exit with 0, and write nothing to standard error."""
    programs = []
    settings_ini = tmp_path / ".config/gtk-3.0/settings.ini"
    settings_ini.parent.mkdir(parents=True, exist_ok=True)

    def start(name, *arguments, animations=False, settings="", **options):
        settings_ini.write_text(f"[Settings]\ngtk-enable-animations={int(animations)}\n{settings}\n")
        programs.append(Program(desk, name, arguments, tmp_path, **options))
        return programs[-1]

    yield start
    complaints = []
    with contextlib.ExitStack() as endings:
        for program in programs:
            endings.callback(lambda program=program: complaints.append(program.stop()))
        desk.xdotool("keyup", "Right", "Down", "s", "d", "Return", "mouseup", 1, "mousemove", 0, 0)
    assert "".join(complaints) == ""


@pytest.fixture
def game(launch):
    return lambda *arguments, **options: launch("rolltrace", *arguments, **options)


@pytest.fixture
def editor(launch):
    return lambda *arguments, **options: launch("rolltrace-editor", *arguments, **options)


@pytest.fixture
def command(tmp_path, data):
    """Runs a program without a display, and checks its exit status."""

    def run(name, *arguments, stdin="", env=None, status=0):
        done = subprocess.run([BUILD / name, *arguments], input=stdin, capture_output=True, text=True, timeout=300, cwd=tmp_path,
                              env={"HOME": str(tmp_path), "LC_ALL": "C", "G_SLICE": "always-malloc"} | (env or {}))
        assert done.returncode == status, done.stderr
        return done

    return run


class Tap:
    """Reports each case to Meson."""

    def __init__(self, out):
        self.out, self.count = out, 0

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.count += 1
            print("ok" if report.passed else "not ok", self.count, report.nodeid.replace("#", ""), file=self.out)

    def pytest_sessionfinish(self):
        print(f"1..{self.count}", file=self.out)


def pytest_configure(config):
    if os.environ.get("ROLLTRACE_TAP"):
        # Meson reads standard output, so pytest's own report goes to standard error.
        config.pluginmanager.register(Tap(os.fdopen(os.dup(1), "w", buffering=1)))
        os.dup2(2, 1)
