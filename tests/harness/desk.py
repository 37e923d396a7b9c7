"""A private desktop for the tests: Xvfb, a window manager and a bus, and programs running on it.

Input is real X events from xdotool. What the windows show is read through AT-SPI.
"""
import contextlib
import ctypes
import os
import pathlib
import select
import signal
import subprocess
import time

import Xlib.display
from gi.repository import Gio, GLib

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("ROLLTRACE_BUILD", ROOT / "build/test")).resolve()
# What ./run has unpacked and not installed. Where that is missing, the machine's own is used.
UNPACKED = ROOT / "build/unpacked"
PATIENCE = int(os.environ.get("ROLLTRACE_PATIENCE", 60))
ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}

# With no service folders, nothing is started behind the tests' back.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><auth>EXTERNAL</auth>
<policy context="default"><allow user="*"/><allow own="*"/><allow send_destination="*"/>
<allow receive_sender="*"/></policy></busconfig>"""
# The window manager takes no keys and no clicks. While it looks at a click it has the pointer, and a quick second one could not open a menu.
OPENBOX_CONFIG = '<openbox_config xmlns="http://openbox.org/3.4/rc"><desktops><number>1</number></desktops><keyboard/><mouse/></openbox_config>'
# These come after the machine's own settings, and before those of a test's home folder.
GTK_SETTINGS = """[Settings]
gtk-theme-name=Adwaita
gtk-icon-theme-name=Adwaita
gtk-key-theme-name=Default
gtk-application-prefer-dark-theme=0
gtk-font-name=DejaVu Sans 10
gtk-xft-dpi=98304
gtk-enable-animations=0
gtk-modules=
"""
PR_SET_CHILD_SUBREAPER = 36


class CommandFailed(AssertionError):
    pass


def until(condition, what=""):
    """Waits for the condition, and returns its value."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            value = condition()
            if value:
                return value
        except (GLib.Error, FileNotFoundError, CommandFailed) as error:
            value = error
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}: {value!r}"
        time.sleep(0.02)


class Node:
    """An accessible object, asked straight over D-Bus so that no answer comes from a cache."""

    ROLES = {43: "push button"}
    STATES = {"active": 1, "checked": 4, "focusable": 11, "focused": 12, "selected": 23, "sensitive": 24, "showing": 25}

    def __init__(self, desk, owner, path):
        self.desk, self.owner, self.path = desk, owner, path

    def ask(self, method, *arguments):
        return self.desk.call(self.owner, self.path, "org.a11y.atspi." + method, *arguments)[0]

    @property
    def name(self):
        return self.desk.call(self.owner, self.path, "org.freedesktop.DBus.Properties.Get", "(ss)", "org.a11y.atspi.Accessible", "Name")[0]

    @property
    def description(self):
        return self.desk.call(self.owner, self.path, "org.freedesktop.DBus.Properties.Get", "(ss)", "org.a11y.atspi.Accessible", "Description")[0]

    @property
    def role(self):
        # The names differ between versions of AT-SPI, and the numbers do not.
        return self.ROLES.get(self.ask("Accessible.GetRole")) or self.ask("Accessible.GetRoleName")

    @property
    def box(self):
        return self.ask("Component.GetExtents", "(u)", 0)

    @property
    def text(self):
        return self.ask("Text.GetText", "(ii)", 0, -1)

    def has(self, state):
        return bool(self.ask("Accessible.GetState")[0] >> self.STATES[state] & 1)

    def children(self):
        return [Node(self.desk, *child) for child in self.ask("Accessible.GetChildren") if not child[1].endswith("/null")]

    def walk(self):
        """The node and all that is showing below it.

        They are found in one call, because GTK prints a critical when it is asked for the state of a popover that has just gone."""
        match_all, in_order = 1, 1
        rule = [1 << self.STATES["showing"], 0], match_all, {}, match_all, [], match_all, [], match_all, False
        return [self, *(Node(self.desk, *node) for node in self.ask("Collection.GetMatches", "((aiia{ss}iaiiasib)uib)", rule, in_order, 0, True))]


class Desk:
    def __init__(self, folder, size="1400x900"):
        self.helpers = []
        try:
            self._set_up(folder, size)
        except BaseException:
            self._stop_helpers()
            raise

    def _set_up(self, folder, size):
        # So that an editor started by the game falls to us, with its exit status, when the game ends.
        assert ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0
        self.env = {"PATH": f"{BUILD}:/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8", "GSETTINGS_BACKEND": "memory"}
        self.env |= {"XDG_DATA_DIRS": f"{UNPACKED}/usr/share:/usr/share", "XDG_CONFIG_DIRS": str(folder), "FONTCONFIG_FILE": f"{BUILD}/tests/fonts.conf"}
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/settings.ini").write_text(GTK_SETTINGS)
        # No test is heard on the machine's own speakers.
        self.env |= {"CANBERRA_DRIVER": "null"}
        self.env |= {name: os.environ[name] for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS") if name in os.environ}
        xvfb = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
        self.display = Xlib.display.Display(self.env["DISPLAY"])
        self.screen = self.display.screen()
        (folder / "bus.conf").write_text(BUS_CONFIG)
        bus = self.start("dbus-daemon", "--config-file", folder / "bus.conf", "--print-address", "--nofork")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.env["AT_SPI_BUS_ADDRESS"] = bus.stdout.readline().strip()
        (folder / "rc.xml").write_text(OPENBOX_CONFIG)
        libraries = ":".join(str(path) for path in UNPACKED.glob("usr/lib/*-linux-*"))
        self.start("env", f"PATH={UNPACKED}/usr/bin:/usr/bin", f"LD_LIBRARY_PATH={libraries}", "openbox", "--sm-disable",
                   "--config-file", folder / "rc.xml", "--startup", f"touch '{folder}/openbox-ready'")
        self.start("/usr/libexec/at-spi2-registryd")
        # Openbox names itself on the root window before it can manage a window. It runs the command when it can.
        until((folder / "openbox-ready").exists, "the window manager")
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(self.env["AT_SPI_BUS_ADDRESS"], flags, None, None)
        self.registry = Node(self, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
        until(lambda: self.registry.children() == [], "the AT-SPI registry")

    def call(self, name, path, method, signature="()", *arguments):
        interface, _, method = method.rpartition(".")
        return self.bus.call_sync(name, path, interface, method, GLib.Variant(signature, arguments), None, 0, PATIENCE * 1000, None).unpack()

    def pid_of(self, name):
        return self.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetConnectionUnixProcessID", "(s)", name)[0]

    def start(self, *command):
        self.helpers.append(subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        return self.helpers[-1]

    def run(self, *command):
        done = subprocess.run([str(word) for word in command], env=self.env, capture_output=True, text=True, errors="replace", timeout=PATIENCE)
        if done.returncode != 0:
            raise CommandFailed(f"{command[0]} exited with {done.returncode}: {done.stderr}")
        return done.stdout

    def orphan_ended(self, pid):
        """The exit status of a program whose parent has ended."""
        return os.waitstatus_to_exitcode(until(lambda: (done := os.waitpid(pid, os.WNOHANG))[0] and done, "the program to end")[1])

    def xdotool(self, *words):
        return self.run("xdotool", *words).strip()

    def colours(self, x, y, width, height):
        """The pixels of that part of the screen, row by row, each as 0xRRGGBB."""
        return [pixel & 0xFFFFFF for pixel in memoryview(self.screen.root.get_image(x, y, width, height, Xlib.X.ZPixmap, 0xFFFFFF).data).cast("I")]

    def _stop_helpers(self):
        for helper in reversed(self.helpers):
            helper.terminate()
            helper.wait()

    def close(self):
        died = [helper.args for helper in self.helpers if helper.poll()]
        self._stop_helpers()
        assert died == []


class Windows:
    """The windows of one process."""

    def __init__(self, desk, pid):
        self.desk = desk
        self.pid = pid
        self.root = until(self._find_root, "the program to appear")
        self.wait_active()

    def _find_root(self):
        return next((app for app in self.desk.registry.children() if self.desk.pid_of(app.owner) == self.pid), None)

    def active(self):
        return next((window for window in self.root.children() if window.has("active") and window.has("showing")), None)

    def wait_active(self, role="frame"):
        return until(lambda: (window := self.active()) is not None and window.role == role and [window], f"an active {role}")[0]

    def raise_window(self):
        self.desk.xdotool("search", "--all", "--onlyvisible", "--pid", self.pid, "--name", ".", "windowactivate")

    def activate(self):
        self.raise_window()
        self.wait_active()

    def nodes(self):
        return until(self.root.walk)

    def names(self):
        return until(lambda: [node.name.replace("\xa0", " ") for node in self.root.walk()])

    def find(self, name, role=None):
        def matches():
            return [node for node in self.nodes() if (name is None or node.name == name) and role in (None, node.role)]

        return until(matches, f"{role} {name!r}")[-1]

    def sees(self, text):
        return until(lambda: next((name for name in self.names() if text in name), None), repr(text))

    def focus(self):
        return until(lambda: [node for node in self.nodes() if node.has("focused")], "the focus")[-1]

    def click(self, target, role="push button"):
        x, y, width, height = (self.find(target, role) if isinstance(target, str) else target).box
        self.desk.xdotool("mousemove", x + width // 2, y + height // 2, "click", "--delay", 30, 1)
        self.sync()

    def sync(self):
        pass

    def key(self, *keys):
        self.desk.xdotool("key", "--delay", 4, *keys)
        self.sync()

    def type(self, text):
        self.desk.xdotool("type", "--", text.replace("\n", "\r"))
        self.sync()

    def menu(self, *path):
        for name in path:
            self.click(until(lambda: [node for node in self.nodes() if node.name == name and "menu" in node.role], name)[-1])


class Program(Windows):
    """A program that the test starts, by default on a clock that only the test moves."""

    def __init__(self, desk, name, arguments, folder, clocked=True, env=None, under=()):
        self.clocked = clocked
        self.expected = 0
        self.errors = folder / f"{name}-{time.monotonic_ns()}.err"
        path = BUILD / "tests" / f"clocked-{name}" if clocked else BUILD / name
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen([*under, path, *arguments], env=desk.env | {"HOME": str(folder)} | (env or {}), cwd=folder,
                                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, bufsize=0)
        try:
            super().__init__(desk, self.process.pid)
        except AssertionError:
            self.process.kill()
            raise AssertionError(self.errors.read_text())

    def check(self):
        """Fails if the program has ended in any way but the one expected."""
        assert self.process.poll() in (None, self.expected), f"the program exited with {self.process.returncode}: {self.errors.read_text()}"

    def ask(self, command):
        """Sends one of the commands of clocked-main.c, and returns the answer."""
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(f"{command}\n".encode())
        # An editor that the game has started keeps the pipe open after the game has ended.
        until(lambda: select.select([self.process.stdout], [], [], 0.1)[0] or self.process.poll() is not None, "the program, which hangs")
        answer = self.process.stdout.readline() if self.process.poll() is None else b""
        if not answer:
            self.ended()
        return answer

    def advance(self, milliseconds):
        self.ask(milliseconds)

    def hold(self, key):
        """Holds the key down until it has repeated a few times, and leaves it down."""
        before = int(self.ask("presses"))
        self.desk.xdotool("keydown", key)
        until(lambda: int(self.ask("presses")) > before + 4, f"{key} to repeat")

    def next_frame(self):
        """Waits until the main window has been laid out, and returns its least size."""
        return [int(word) for word in self.ask("least size").split()]

    def fits(self, width, height):
        least = self.next_frame()
        assert least[0] <= width and least[1] <= height, f"the window needs {least}"

    def sync(self):
        if self.clocked:
            self.advance(0)
        self.check()

    def steer(self, moves, period=200):
        """Makes the moves from rest, pressing a key only to turn, and leaves the cursor going."""
        self.advance(period)
        for index, move in enumerate(moves):
            if index == 0 or move != moves[index - 1]:
                self.key(ARROWS[move])
            if index > 0:
                self.advance(period)

    def ended(self):
        self.process.wait(PATIENCE)
        self.check()
        return self.process.returncode

    def kill(self):
        self.expected = -signal.SIGKILL
        self.process.kill()
        self.ended()

    def stop(self):
        """Ends the program, and returns what it wrote to standard error."""
        self.process.terminate()
        try:
            self.ended()
        finally:
            self.process.kill()
        return self.errors.read_text()
