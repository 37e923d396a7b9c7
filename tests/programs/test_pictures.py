"""Images that become maps: by command, in the editor and in the game."""
import pathlib
import shutil
import struct
import zlib

import gi
import pytest
from desk import ROOT, until
from outside import copy_image, drop

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf

EDITOR = "rolltrace-editor"
BOX = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M2 4H14V10H2Z" fill="none" stroke="white" stroke-width="0.5"/></svg>'
# The first bytes of a GIMP file, which GdkPixbuf has no loader for.
UNKNOWN = b"gimp xcf file\0" + bytes(40)


@pytest.fixture
def box(tmp_path):
    (tmp_path / "A box.svg").write_text(BOX)
    return tmp_path / "A box.svg"


def cells(text):
    """From their own corner, the start first."""
    pairs = [tuple(map(int, line.split())) for line in text.splitlines()]
    left, top = map(min, zip(*pairs))
    return [(x - left, y - top) for x, y in pairs]


def test_trace_and_size(command, box):
    assert max(cells(command(EDITOR, "--export", "-", "--trace", box).stdout))[0] == 39
    small = cells(command(EDITOR, "--export", "-", "--trace", "--size", "9", box).stdout)
    assert (max(small), len(small)) == ((8, 4), 24)
    assert "no dark pixels" in command(EDITOR, "--export", "-", box, status=1).stderr
    for words in "--trace", "--export - --size 9", "--export - --trace --size 1", "--export - --trace --size 513", "--export a.rtpack --trace":
        assert "--help" in command(EDITOR, *words.split(), box, status=2).stderr


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_an_export_comes_back_cell_for_cell(command, tmp_path, ending):
    (tmp_path / "wide.txt").write_text("0 1\n" + "".join(f"{x} {x % 7 == 0:d}\n" for x in range(300)))
    for name in "bundled:steps", "bundled:castle", "random:hard:3", "wide.txt":
        command(EDITOR, "--export", "out." + ending, name)
        assert cells(command(EDITOR, "--export", "-", "--trace", "out." + ending).stdout) == cells(command(EDITOR, "--export", "-", name).stdout)


def test_a_format_without_a_loader_is_called_that(command, tmp_path):
    (tmp_path / "a.xcf").write_bytes(UNKNOWN)
    for words in ["--trace"], []:
        assert "a.xcf: this computer has no loader for this format (GIMP image)" in command(EDITOR, "--export", "-", *words, "a.xcf", status=1).stderr
    assert "a.xcf: this is an image (GIMP image)" in command("rolltrace", "--add", "a.xcf", status=1).stderr


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_an_image_that_is_cut_off_is_refused(command, tmp_path, kind):
    command(EDITOR, "--export", "whole.png", "bundled:castle")
    GdkPixbuf.Pixbuf.new_from_file(str(tmp_path / "whole.png")).savev(str(tmp_path / "a"), kind, [], [])
    whole = (tmp_path / "a").read_bytes()
    (tmp_path / "a").write_bytes(whole + bytes(range(256)) * 20)
    command(EDITOR, "--export", "-", "--trace", "a")
    (tmp_path / "a").write_bytes(whole[:len(whole) * 3 // 4])
    assert "the end of this image is missing" in command(EDITOR, "--export", "-", "--trace", "a", status=1).stderr


def test_an_import_is_a_new_map_and_saving_it_leaves_the_last_one_alone(editor, desk, data, box):
    last = data / "maps/Girl.txt"
    last.parent.mkdir()
    last.write_text("0 0\n1 0\n")
    edit = editor(last)
    drop(desk, box)
    edit.wait_active("dialog")
    edit.sees("Par ")
    edit.key("alt+i")
    edit.wait_active()
    edit.key("ctrl+s")
    until(lambda: (data / "trace.txt").exists() and "1 0" not in (data / "trace.txt").read_text().splitlines())
    assert last.read_text() == "0 0\n1 0\n"


def test_an_import_can_join_the_drawing(editor, desk, data, box):
    (data / "trace.txt").write_text("0 0\n1 0\n")
    edit = editor()
    drop(desk, box)
    edit.wait_active("dialog")
    edit.sees("Par ")
    edit.key("alt+e", "alt+i")
    edit.wait_active()
    edit.key("ctrl+s")
    edit.sees("the map is in 2 pieces")


def test_nine_icons_in_ten_are_thin_and_proven(command, tmp_path):
    icons = sorted(pathlib.Path("/usr/share/icons/Adwaita").glob("*/actions/*-symbolic.svg"))[::6][:20]
    good = 0
    for icon in icons:
        command(EDITOR, "--export", "icon.txt", "--trace", icon)
        found = set(cells((tmp_path / "icon.txt").read_text()))
        thin = not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} < found for x, y in found)
        good += thin and "proven: yes" in command(EDITOR, "--check", "icon.txt").stdout
    assert len(icons) == 20 and good >= 18


def test_the_import_dialog_follows_its_settings(editor, desk, data, box, command):
    edit = editor("--new")
    drop(desk, box)
    edit.sees("40 × 2")
    edit.key("alt+p")
    edit.sees("No map: the image has no dark pixels")
    assert not edit.find("Import", "push button").has("sensitive")
    edit.key("alt+l", "alt+s")
    edit.type("9\t")
    edit.sees("9 × 5 · Par 23 · Very easy")
    edit.key("alt+s")
    edit.type("17\n")
    edit.wait_active()
    edit.key("ctrl+s")
    until(lambda: cells((data / "trace.txt").read_text()) == cells(command(EDITOR, "--export", "-", "--trace", "--size", "17", box).stdout))


def test_pixel_art_is_imported_one_to_one(editor, desk, tmp_path):
    edit = editor("--new")
    drop(desk, pathlib.Path(shutil.copy("/usr/include/X11/bitmaps/target", tmp_path / "target.xbm")))
    edit.click("Pixels", "radio button")
    edit.click("Join pieces", "check box")
    assert " pieces" in until(lambda: next((name for name in edit.names() if "×" in name and "piece" in name), None))
    assert edit.find(None, "spin button").text == "16"


def test_a_pasted_image_is_imported(editor, desk, tmp_path, command):
    command(EDITOR, "--export", "steps.png", "bundled:steps")
    edit = editor("--new")
    copy_image(desk, tmp_path / "steps.png")
    edit.key("ctrl+v")
    edit.sees("13 × 7 · Par 18")
    edit.click("Import")
    edit.sees("No route is shorter than par")


def test_an_image_dropped_on_the_game_is_played_and_kept(game, desk, data, box, tmp_path, command):
    (tmp_path / "a.xcf").write_bytes(UNKNOWN)
    play = game()
    drop(desk, tmp_path / "a.xcf")
    play.sees("no loader for this format")
    drop(desk, box)
    play.find("A box", "label")
    play.click("Keep")
    until(lambda: (data / "maps/A box.txt").read_text() == command(EDITOR, "--export", "-", "--trace", box).stdout)
    drop(desk, ROOT / "data/maps/steps.txt")
    play.sees("1 / 19")


def test_an_oversized_image_is_refused_before_it_is_decoded(editor, desk, tmp_path, command):
    """It is a file of 100 kB, and would take 1.2 GB."""
    def chunk(kind, contents):
        return struct.pack(">I", len(contents)) + kind + contents + struct.pack(">I", zlib.crc32(kind + contents))

    side = 20000
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    (tmp_path / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes((side // 8 + 1) * side))) + chunk(b"IEND", b""))
    refusal = "at 20000 × 20000 pixels the image is too large"
    assert "huge.png: " + refusal in command(EDITOR, "--export", "-", "--trace", "huge.png", env={"LC_ALL": "C.UTF-8"}, status=1).stderr
    edit = editor("--new")
    copy_image(desk, tmp_path / "huge.png")
    edit.key("ctrl+v")
    edit.sees("The clipboard holds no image: " + refusal)
    status = dict(line.split(":") for line in pathlib.Path(f"/proc/{edit.pid}/status").read_text().splitlines())
    assert int(status["VmHWM"].split()[0]) < 600_000


TWO_FIGURES = """<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><rect width="100" height="100" fill="white"/>
<path d="M10 30H50V70H10Z M80 30V70" fill="none" stroke="black"/></svg>"""


@pytest.fixture
def importing(editor, desk, tmp_path):
    (tmp_path / "two.svg").write_text(TWO_FIGURES)
    edit = editor("--new")
    drop(desk, tmp_path / "two.svg")
    edit.sees("orange cells were added to join the pieces.")
    return edit


def test_a_part_is_dropped_by_a_click_and_the_picture_cropped_by_a_drag(importing, desk):
    x, y, width, height = importing.find("The image").box
    side = min(width, height)

    def at(across, down):
        return "mousemove", x + (width - side) // 2 + side * across // 100, y + (height - side) // 2 + side * down // 100

    desk.xdotool(*at(82, 50), "click", 1)
    importing.sees("40 × 40 · Par 155")
    assert not any("orange" in name for name in importing.names())
    desk.xdotool(*at(12, 50), "click", 1)
    importing.sees("No map: every part has been dropped.")
    importing.click("Whole Image")
    importing.sees("orange cells")
    desk.xdotool(*at(65, 10), "mousedown", 1, *at(70, 50), *at(95, 90), "mouseup", 1)
    importing.sees("1 × 40 · Par 39")


def test_the_same_by_keys_and_the_picture_stays_under_the_sheet(importing, desk, data):
    importing.key("shift+Tab")
    importing.sees("The arrows move the cross")
    importing.key(*["Right"] * 9)
    importing.sees("A part that is traced.")
    importing.key("space")
    importing.sees("40 × 40 · Par 155")
    importing.key("space")
    importing.sees("orange cells")
    importing.key(*["Left"] * 5, *["Up"] * 9, *["shift+Left"] * 20, *["shift+Down"] * 18)
    importing.sees("40 × 40 · Par 155")
    importing.key("alt+i")
    importing.wait_active()
    importing.key("Escape", "ctrl+s")
    until(lambda: len(cells((data / "trace.txt").read_text())) == 156)

    importing.key("ctrl+a", "Delete")
    x, y, width, height = importing.find(None, "drawing area").box
    with_picture = until(lambda: importing.next_frame() and desk.colours(x, y + height // 3, width, 1))
    importing.menu("View", "Show the Image")
    until(lambda: sum(a != b for a, b in zip(with_picture, desk.colours(x, y + height // 3, width, 1))) > width // 2)


def test_the_rating_follows_the_control_from_simple_to_detailed(editor, desk, tmp_path):
    (tmp_path / "kite.svg").write_text(TWO_FIGURES.replace("M10 30H50V70H10Z M80 30V70", "M50 5L95 50L50 95L5 50Z"))
    edit = editor("--new")
    drop(desk, tmp_path / "kite.svg")
    edit.wait_active("dialog")
    edit.key("alt+d", "End")
    edit.sees("Very hard")
    edit.key("Home")
    edit.sees("Medium")


def test_a_flat_picture_of_an_exports_size_is_traced_like_any_other(command, tmp_path):
    picture = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, 240, 240)
    picture.fill(0xFFFFFFFF)
    picture.new_subpixbuf(24, 24, 192, 192).fill(0xC01818FF)
    picture.new_subpixbuf(104, 104, 8, 8).fill(0xC81818FF)
    picture.savev(str(tmp_path / "sign.png"), "png", [], [])
    assert len(cells(command(EDITOR, "--export", "-", "--trace", "sign.png").stdout)) == 156


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_an_export_of_an_earlier_release_comes_back(command, ending):
    traced = command(EDITOR, "--export", "-", "--trace", ROOT / f"tests/samples/sent/1.{ending}").stdout
    assert cells(traced) == cells(command(EDITOR, "--export", "-", "bundled:steps").stdout)
