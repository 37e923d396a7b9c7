"""Gamepads that do not exist, for umockdev-wrapper to run.

It prints the testbed's folder, and then "ok" for each line that it reads: "plug N [PRODUCT]", "unplug N", "cut N" or "N TYPE CODE VALUE".
To cut a pad is to close its device while udev says nothing, which is how an unplugged pad looks in the first moment.
"""
import os
import pathlib
import struct
import sys

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev

BUTTONS = 0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E
AXES = {axis: (-32768, 32767) for axis in (0, 1, 3, 4)} | {2: (0, 255), 5: (0, 255), 0x10: (-1, 1), 0x11: (-1, 1)}


def bits(numbers, size):
    return sum(1 << number for number in numbers).to_bytes(size, "little")


def answers(number, product="028e"):
    """What the kernel says of one of Microsoft's pads, by default the Xbox 360's."""
    replies = {"EVIOCGVERSION": struct.pack("i", 0x10001), "EVIOCGID": struct.pack("4H", 3, 0x45E, int(product, 16), 0x114), "EVIOCGPROP": bytes(8),
               "EVIOCGKEY": bytes(96), "EVIOCGLED": bytes(8), "EVIOCGSW": bytes(8)}
    replies |= {name: f"Pad {number}".encode().ljust(255, b"\0") for name in ("EVIOCGNAME", "EVIOCGPHYS", "EVIOCGUNIQ")}
    replies |= {f"EVIOCGBIT({kind})": bytes(16 if kind == 21 else 8) for kind in (2, 4, 5, 17, 18, 21)}
    replies |= {"EVIOCGBIT(0)": bits((0, 1, 3), 8), "EVIOCGBIT(1)": bits(BUTTONS, 96), "EVIOCGBIT(3)": bits(AXES, 8)}
    replies |= {f"EVIOCGABS({axis})": struct.pack("6i", 0, *limits, 0, 0, 0) for axis, limits in AXES.items()}
    return "".join(f"{name} {0 if 'ABS' in name or name in ('EVIOCGID', 'EVIOCGVERSION') else len(data)} {data.hex().upper()}\n" for name, data in replies.items())


testbed = UMockdev.Testbed.new()
root = testbed.get_root_dir()
os.makedirs(f"{root}/dev/input")
print(root, flush=True)
for line in sys.stdin:
    words = line.split()
    number = words[0] if words[0].isdigit() else words[1]
    node, device = f"/dev/input/event{number}", f"/devices/virtual/input/input{number}/event{number}"
    if words[0] == "plug":
        with open(f"{root}/answers", "w") as file:
            file.write(f"@DEV {node}\n{answers(*words[1:])}")
        testbed.load_ioctl(node, f"{root}/answers")
        testbed.add_from_string(f"P: {device}\nN: input/event{number}\nE: DEVNAME={node}\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:{64 + int(number)}\n")
    elif words[0] in ("unplug", "cut"):
        # The device is a terminal. The testbed has a link named after it, which would be in the way when its number is used again.
        pathlib.Path(root, "dev/.ptymap", os.readlink(root + node).replace("/", "_")).unlink()
        # The testbed keeps the descriptor's number, and closes it later.
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), testbed.get_dev_fd(node))
        if words[0] == "unplug":
            testbed.uevent("/sys" + device, "remove")
        testbed.remove_device("/sys" + device)
    else:
        os.write(testbed.get_dev_fd(node), struct.pack("llHHi", 0, 0, *map(int, words[1:])) + struct.pack("llHHi", 0, 0, 0, 0, 0))
    print("ok", flush=True)
