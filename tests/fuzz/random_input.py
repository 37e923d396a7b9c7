"""Sends a program seeded random keys and clicks, and now and then gives another window the keyboard.

A finding is a crash, a hang, or anything on standard error. Criticals are fatal. After a finding, or when a key has made the
program quit, it is started again on the same data folder.
"""
import argparse
import collections
import contextlib
import itertools
import os
import pathlib
import random
import shutil
import signal
import sys
import tempfile

from desk import ROOT, CommandFailed, Desk, Program
from gi.repository import GLib
from outside import copy, copy_image
from Xlib import XK, X, error
from Xlib.ext import xtest
from Xlib.protocol import event

WIDTH, HEIGHT = 1024, 700
KEYS = ["Up", "Down", "Left", "Right"] * 8 + ["Right", "Return", "space", "Escape", "Tab"] * 5 + [*"abcdefghijklmnopqrstuvwxyz0123456789"] + [
    "BackSpace", "Delete", "Home", "End", "Prior", "Next", "F1", "F2", "F5", "F9", "F10", "F11", "Menu", "plus", "minus"]
CHORDS = [f"Control_L+{key}" for key in "acdjkmnorstvvxyz0"] + [f"Alt_L+{key}" for key in "cefghstv"] + [
    f"Shift_L+{key}" for key in ("Up", "Down", "Left", "Right", "Tab", "space")] + [f"Control_L+Shift_L+{key}" for key in ("c", "d", "s", "z", "slash")]
BUTTONS = [1] * 12 + [2, 3, 3, 4, 5, 6, 7, 8, 9]
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "menu", "menu item", "radio menu item", "check menu item",
            "table", "text", "spin button", "slider", "drawing area"}
# These give the files that a file chooser is pointed at, and the clipboard, something real.
PICTURE = ROOT / "data/icons/org.rolltrace.Editor.png"
SENT = ROOT / "tests/samples/sent"


def furnish(home):
    """Short maps let random keys finish runs. Opening a folder or a link starts no program."""
    data = home / ".local/share/rolltrace"
    (data / "maps/Class").mkdir(parents=True)
    for name, cells in ("trace", "###"), ("maps/Dot", "##"), ("maps/Class/Hook", "##\n.#"), ("maps/Class/Apart", "#.#"):
        (data / f"{name}.txt").write_text(cells + "\n")
    for source in PICTURE, SENT / "1.rtpack", ROOT / "data/maps/cat.txt":
        shutil.copy(source, home)
    (home / ".local/share/applications").mkdir()
    (home / ".local/share/applications/nothing.desktop").write_text("[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (home / ".config").mkdir()
    kinds = "inode/directory", "x-scheme-handler/http", "x-scheme-handler/https"
    (home / ".config/mimeapps.list").write_text("[Default Applications]\n" + "".join(f"{kind}=nothing.desktop\n" for kind in kinds))


class Player:
    def __init__(self, desk, name, home, seed):
        self.desk, self.name, self.home = desk, name, home
        self.chance = random.Random(seed)
        self.recent = collections.deque(maxlen=25)
        self.other = desk.screen.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self.other.map()
        self.held = set()
        self.program = self.windows = None

    def send(self, kind, detail=0, **place):
        xtest.fake_input(self.desk.display, kind, detail, **place)
        self.desk.display.sync()

    def keycode(self, key):
        return self.desk.display.keysym_to_keycode(XK.string_to_keysym(key))

    def press(self, chord):
        keys = [self.keycode(key) for key in chord.split("+")]
        for key in keys:
            self.send(X.KeyPress, key)
        for key in reversed(keys):
            self.send(X.KeyRelease, key)

    def click(self, button, *points):
        self.send(X.MotionNotify, x=points[0][0], y=points[0][1])
        self.send(X.ButtonPress, button)
        for x, y in points[1:]:
            self.program.sync()
            self.send(X.MotionNotify, x=x, y=y)
        self.send(X.ButtonRelease, button)

    def drag_with_key(self, button, start, end, chord):
        self.send(X.MotionNotify, x=start[0], y=start[1])
        self.send(X.ButtonPress, button)
        self.press(chord)
        self.send(X.MotionNotify, x=end[0], y=end[1])
        self.send(X.ButtonRelease, button)

    def hold_or_release(self, key):
        self.held ^= {key}
        self.send(X.KeyPress if key in self.held else X.KeyRelease, self.keycode(key))

    def double_click(self, button, point):
        for _ in range(2):
            self.click(button, point)

    def close_window(self):
        """As the title bar's button does. It may be a window that is behind a dialog."""
        window = self.chance.choice([each for each in self.property(self.desk.screen.root, "_NET_CLIENT_LIST") if each != self.other.id])
        message = event.ClientMessage(window=window, client_type=self.desk.display.intern_atom("_NET_CLOSE_WINDOW"), data=(32, [0] * 5))
        self.desk.screen.root.send_event(message, X.SubstructureRedirectMask)
        self.desk.display.sync()

    def resize(self, width, height):
        self.desk.xdotool("getactivewindow", "windowsize", width, height)

    def anywhere(self):
        return self.chance.randrange(WIDTH), self.chance.randrange(HEIGHT)

    def on_a_control(self):
        """It is in the window that was opened last. Only the root is walked, since GTK prints a critical if a window has just gone."""
        with contextlib.suppress(GLib.Error):
            windows = [window for window in self.program.root.children() if window.has("showing")]
            nodes = list(itertools.dropwhile(lambda node: windows and node.path != windows[-1].path, self.program.root.walk()))
            for node in self.chance.sample(nodes, min(len(nodes), 12)):
                if node.role in CONTROLS:
                    x, y, width, height = node.box
                    x, y = x + int(self.chance.random() * width), y + int(self.chance.random() * height)
                    return min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1)
        return self.anywhere()

    def activate(self, window):
        self.desk.xdotool("windowactivate", window)

    def advance(self, milliseconds):
        self.program.advance(milliseconds)

    def fill_clipboard(self, kind):
        if kind == "image":
            copy_image(self.desk, PICTURE)
        else:
            copy(self.desk, (SENT / "1.message").read_text() if kind == "challenge" else kind)

    def choosers(self):
        return [window for window in self.program.root.children() if window.role == "file chooser" and window.has("showing")]

    def choose_file(self, name):
        """Random input in a file chooser could change any file on the machine, so it gets a name in the home folder or is cancelled."""
        def press(button):
            [node for node in self.program.nodes() if node.name in button and node.role == "push button"][-1].ask("Action.DoAction", "(i)", 0)

        self.windows = None
        if name:
            [node for node in self.program.nodes() if node.name == "File Chooser Widget"][-1].ask("Action.DoAction", "(i)", 0)  # This shows the field for a name.
            self.program.next_frame()
        for node in self.program.nodes() if name else []:
            if node.role == "text" and node.has("focused"):
                node.ask("EditableText.SetTextContents", "(s)", str(self.home / name))
                return press(("Open", "Save"))
        return press(("Cancel",))

    def property(self, window, name):
        with contextlib.suppress(error.XError):
            found = window.get_full_property(self.desk.display.intern_atom(name), X.AnyPropertyType)
            return list(found.value) if found else None

    def has_keyboard(self):
        active = self.desk.display.create_resource_object("window", self.property(self.desk.screen.root, "_NET_ACTIVE_WINDOW")[0])
        return self.property(active, "_NET_WM_PID") == [self.program.pid]

    def shows_file_chooser(self):
        """The program is asked only when the windows have changed. A question that the chooser asks is answered at random."""
        before, self.windows = self.windows, self.property(self.desk.screen.root, "_NET_CLIENT_LIST")
        with contextlib.suppress(GLib.Error):
            return before != self.windows and self.choosers() and not any(window.role == "alert" for window in self.program.root.children())

    def end_started_editor(self):
        with contextlib.suppress(GLib.Error):
            os.kill(self.desk.pid_of("org.rolltrace.Editor"), signal.SIGKILL)

    def next_event(self):
        chance = self.chance
        if self.shows_file_chooser():
            return self.choose_file, chance.choice([None, None, "cat.txt", "1.rtpack", PICTURE.name, f"new-{chance.randrange(1000)}"])
        if not self.has_keyboard() and chance.random() < 0.2:
            return self.program.raise_window,
        return chance.choices([
            lambda: (self.press, chance.choice(KEYS)),
            lambda: (self.press, chance.choice(CHORDS)),
            lambda: (self.click, chance.choice(BUTTONS), self.on_a_control()),
            lambda: (self.click, chance.choice(BUTTONS), self.anywhere()),
            lambda: (self.click, chance.choice([1, 1, 2, 3]), self.anywhere(), self.anywhere(), self.anywhere()),
            lambda: (self.drag_with_key, chance.choice([1, 2, 3]), self.anywhere(), self.anywhere(), chance.choice(KEYS + CHORDS)),
            lambda: (self.advance, chance.choice([50, 200, 200, 1000, 3000])),
            lambda: (self.activate, self.other.id),
            lambda: (self.fill_clipboard, chance.choice(["image", "challenge", "##\n#.\n", "words"])),
            lambda: (self.double_click, chance.choice(BUTTONS), self.on_a_control()),
            lambda: (self.hold_or_release, chance.choice(sorted(self.held) or ["Right", "Down", "Return", "space", "Shift_L"])),
            lambda: (self.close_window,),
            lambda: (self.resize, *chance.choice([(700, 400), (WIDTH, HEIGHT), (WIDTH, HEIGHT)])),
        ], weights=[40, 12, 16, 7, 3, 2, 12, 1.6, 0.4, 3, 1.5, 0.5, 0.5])[0]()

    def start(self):
        self.recent.clear()
        (self.home / ".config/gtk-3.0").mkdir(exist_ok=True)
        (self.home / ".config/gtk-3.0/settings.ini").write_text(f"[Settings]\ngtk-enable-animations={self.chance.randrange(2)}\n")
        env = {"G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc", "ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1:handle_abort=1",
               "UBSAN_OPTIONS": "print_stacktrace=1"}
        self.program = Program(self.desk, self.name, ["--seed", "1"] if self.name == "rolltrace" else [], self.home, env=env)

    def play(self, count):
        """Sends up to `count` events to one run of the program. Returns how many it sent, and the finding or an empty text."""
        self.start()
        sent, errors = 0, ""
        try:
            while sent < count and self.program.process.poll() is None and self.program.errors.stat().st_size == 0:
                act, *arguments = self.next_event()
                self.recent.append(f"{act.__name__} {' '.join(map(str, arguments))}")
                sent += 1
                with contextlib.suppress(CommandFailed, GLib.Error, IndexError):
                    act(*arguments)
                # Up to three events come at once, as they do when the program is busy.
                if sent % 3 == 0 or self.chance.random() < 0.4:
                    self.program.sync()
            self.program.stop()
        except Exception as failure:
            self.program.process.kill()
            errors = f"{failure!r:.200}\n"
        errors += self.program.errors.read_text()
        self.end_started_editor()
        for key in list(self.held):
            self.hold_or_release(key)
        return sent, errors


def exercise(name, events, seed):
    """Returns the number of findings."""
    findings = starts = sent = 0
    with tempfile.TemporaryDirectory() as folder:
        home = pathlib.Path(folder, "home")
        furnish(home)
        desk = Desk(pathlib.Path(folder), size=f"{WIDTH}x{HEIGHT}")
        try:
            player = Player(desk, name, home, seed)
            while sent < events:
                more, finding = player.play(min(events - sent, 2000))
                sent, starts = sent + more, starts + 1
                if finding:
                    findings += 1
                    print(f"== {name}, seed {seed}, event {sent}. The last events were:", *player.recent, finding, sep="\n", flush=True)
        finally:
            desk.close()
    print(f"{name}: {sent} events in {starts} starts, with {findings} findings", flush=True)
    return findings


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run random", description=__doc__)
    parser.add_argument("--events", type=int, default=20000, help="for each program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["rolltrace", "rolltrace-editor"])
    options = parser.parse_args()
    names = [options.only] if options.only else ["rolltrace", "rolltrace-editor"]
    sys.exit(1 if sum(exercise(name, options.events, options.seed) for name in names) else 0)
