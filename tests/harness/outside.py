"""What other programs do to ours: drop files on it, and share the clipboard with it."""
import itertools
import select
import subprocess

from desk import PATIENCE, until

DRAG_SOURCE = """
import gi, os, sys
gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk
window = Gtk.Window(type=Gtk.WindowType.POPUP, default_width=60, default_height=60)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect("drag-data-get", lambda _, context, data, *rest: data.set_uris(sys.argv[1:]))
window.connect("map-event", lambda *_: print("shown", flush=True))
window.connect("drag-begin", lambda _, context: context.connect("action-changed", lambda _, action: action and print("wanted", flush=True)))
window.connect("drag-failed", lambda *_: os._exit(1))
window.connect("drag-end", Gtk.main_quit)
window.move(0, 0)
window.show()
Gtk.main()
"""


def drop(desk, *paths):
    source = subprocess.Popen(["/usr/bin/python3", "-c", DRAG_SOURCE, *(path.as_uri() for path in paths)], env=desk.env | {"NO_AT_BRIDGE": "1"}, stdout=subprocess.PIPE, bufsize=0)
    desk.helpers.append(source)
    assert source.stdout.readline() == b"shown\n"
    desk.xdotool("mousemove", 20, 20, "mousedown", 1, "mousemove", 50, 50)
    places = itertools.cycle([700, 702])

    def is_wanted():
        desk.xdotool("mousemove", next(places), 450)
        return select.select([source.stdout], [], [], 0)[0] and source.stdout.readline() == b"wanted\n"

    until(is_wanted)
    desk.xdotool("mouseup", 1)
    assert source.wait(PATIENCE) == 0


def clipboard(desk):
    return desk.run("xclip", "-o", "-selection", "clipboard")


def copy_image(desk, path):
    desk.start("xclip", "-quiet", "-selection", "clipboard", "-t", "image/png", path)
    until(lambda: "image/png" in desk.run("xclip", "-o", "-selection", "clipboard", "-t", "TARGETS"))


def copy(desk, text):
    """Owns the clipboard until another program does."""
    owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, env=desk.env)
    desk.helpers.append(owner)
    owner.stdin.write(text.encode())
    owner.stdin.close()
    until(lambda: clipboard(desk).split() == text.split())
