"""Plugs in and presses the gamepads of testbed.py."""
import contextlib
import pathlib
import subprocess

from desk import ROOT

# As the kernel's driver for that pad has them.
BUTTONS = {"A": 0x130, "B": 0x131, "X": 0x133, "Y": 0x134, "LB": 0x136, "RB": 0x137, "Select": 0x13A, "Start": 0x13B}
STICK_X, STICK_Y, CROSS_X, CROSS_Y = 0, 1, 0x10, 0x11


class Pads:
    def __init__(self):
        self.testbed = subprocess.Popen(["umockdev-wrapper", "/usr/bin/python3", "-B", ROOT / "tests/harness/testbed.py"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True, bufsize=1)
        self.env = {"LD_PRELOAD": "libumockdev-preload.so.0", "UMOCKDEV_DIR": self.testbed.stdout.readline().strip(),
                    "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0"}

    def send(self, *words):
        print(*words, file=self.testbed.stdin)
        assert self.testbed.stdout.readline() == "ok\n"

    def press(self, pad, button):
        for value in 1, 0:
            self.send(pad, 1, BUTTONS[button], value)

    def push(self, pad, axis, value):
        self.send(pad, 3, axis, value)

    def readers(self):
        """The ids of the processes that have these pads and run the game's gamepad reader."""
        found = []
        for process in pathlib.Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if (process / "exe").readlink().name == "rolltrace-gamepads" and self.env["UMOCKDEV_DIR"].encode() in (process / "environ").read_bytes():
                    found.append(int(process.name))
        return found

    def close(self):
        self.testbed.communicate()
