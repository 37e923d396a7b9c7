"""Every screen fits a display of 1024 × 600, in every language and with each desktop's default font."""
import pytest
from conftest import FONTS
from desk import ROOT, until
from outside import copy, copy_image

# The rest of the height is for a title bar as high as GNOME's.
WIDTH, HEIGHT = 1024, 560
BALANCE = {"en": "Balance", "de": "Guthaben", "es": "Saldo", "fr": "Solde"}

pytestmark = [pytest.mark.parametrize("font", FONTS), pytest.mark.parametrize("language", BALANCE)]


@pytest.fixture
def start(launch, prefer, german, language, font):
    prefer(**{f"{program}-{side}": size for program in ("game", "editor") for side, size in (("width", WIDTH), ("height", HEIGHT))})
    return lambda *command: launch(*command, settings=f"gtk-font-name={font}", env=german | {"LANGUAGE": language})


def fits_after(program, *keys, width=WIDTH):
    program.advance(1000)
    if keys:
        program.key(*keys)
    program.fits(width, HEIGHT)


def opens_a_dialog_that_fits(program, *keys):
    program.advance(1000)
    program.key(*keys)
    _, _, width, height = program.wait_active("dialog").box
    assert width <= 1024 and height <= 600, keys
    program.key("Escape")
    program.wait_active()


def test_the_editor(start, desk):
    edit = start("rolltrace-editor", "bundled:cat")
    copy_image(desk, ROOT / "data/icons/org.rolltrace.Editor.png")
    for keys in ["t", "a", "Return"], ["space"], ["F5"], ["F5"]:
        fits_after(edit, *keys)
    opens_a_dialog_that_fits(edit, "ctrl+v")


def test_the_game(start, desk, data, language):
    (data / "trace.txt").write_text("##\n")
    copy(desk, "no code")
    play = start("rolltrace", "--seed", "3")
    play.find(BALANCE[language])
    for keys in ["Return"], ["t", "Return", "Return", "Return"], ["Right"], ["Return"], ["ctrl+r"], ["q"]:
        fits_after(play, *keys, width=960)
    for keys in ["ctrl+d"], ["r", "Up", "q"], ["r", "Up", "q"], ["v"], [], ["q"], ["q"], ["ctrl+d", "Up", "q", "ctrl+s", "ctrl+v"]:
        fits_after(play, *keys)
    until(lambda: sum(node.role == "push button" and node.box[2] < 40 for node in play.nodes()) == 2, "two notices")
    play.fits(WIDTH, HEIGHT)
    for key in "ctrl+t", "ctrl+shift+d", "ctrl+m", "ctrl+k":
        opens_a_dialog_that_fits(play, key)
    opens_a_dialog_that_fits(play, "F10", "Down", "Return")


@pytest.mark.parametrize("table", ["casino", "classic"])
def test_a_match_of_ten(start, data, table):
    names = ["Peter", "Emma", "Richard", "Noah", "Aiko", "Lena", "Omar", "Sofia", "Kwame", "Ines"]
    entrants = "".join(f"name-{n}={name}\ngain-{n}=-1200\nstate-{n}=waiting\n" for n, name in enumerate(names, 1))
    (data / "tables.ini").write_text(f"[Roll & Trace]\nversion=1\n[Match]\ntable={table}\ngames=1\nround=1\nplayers=10\n{entrants}")
    play = start("rolltrace", "--seed", "3")
    play.find("1. Ines", "label")
    for key in "space", "Return", "Return", "Return", "Return":
        fits_after(play, key)
    opens_a_dialog_that_fits(play, "F10", "Right", "Up", "Up", "Return")


def test_a_casino_match_of_six(start, data):
    bettors = ["person"] * 3 + ["pass-line", "dont-pass", "long-shots"]
    seats = "".join(f"bettor-{n}={bettor}\nname-{n}={'W' * 60}{n}\nchips-{n}=12345\nout-after-{n}=0\n" for n, bettor in enumerate(bettors, 1))
    (data / "tables.ini").write_text(f"[Roll & Trace]\nversion=2\n[Casino Match]\ngames=1\ngames-played=0\nrolls=0\npoint=0\nseats=6\nshooter=1\n{seats}")
    play = start("rolltrace", "--seed", "3")
    for keys in ["space"], ["Return", "t"], ["Return"] * 3, ["Return"] * 30:
        fits_after(play, *keys)
    opens_a_dialog_that_fits(play, "F10", "Right", "Up", "Up", "Return")
