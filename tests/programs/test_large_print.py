"""Large print on a full-HD monitor and on a small laptop."""
import pytest
from conftest import serve_desk
from desk import until


@pytest.fixture(scope="module", params=["1920x1080", "1366x768"])
def desk(request, tmp_path_factory):
    yield from serve_desk(tmp_path_factory, size=request.param)


@pytest.fixture(params=["en", "de", "es", "fr"])
def start(request, launch, desk, german):
    scale = "2" if desk.screen.width_in_pixels == 1920 else "1.5"
    return lambda *command: launch(*command, settings="gtk-font-name=Cantarell 11", env=german | {"LANGUAGE": request.param, "GDK_DPI_SCALE": scale})


def is_whole_after(program, *keys):
    program.advance(1000)
    if keys:
        program.key(*keys)
    screen = program.desk.screen
    program.fits(screen.width_in_pixels, screen.height_in_pixels - 40)
    program.next_frame()
    assert program.ask("cut").decode().strip() == "", keys


def dialog_is_whole(program, *keys):
    program.key(*keys)
    _, _, width, height = program.wait_active("dialog").box
    assert width <= program.desk.screen.width_in_pixels and height <= program.desk.screen.height_in_pixels, keys
    is_whole_after(program)
    program.key("Escape")
    program.wait_active()


def height_of_dice(desk, felt):
    x, y, width, height = felt.box
    pixels = desk.colours(x, y, width, height)
    return sum(sum(min(pixel.to_bytes(3, "big")) > 235 for pixel in pixels[row * width:(row + 1) * width]) > 90 for row in range(height // 5, height * 4 // 5))


def test_the_game(start, desk, data):
    (data / "trace.txt").write_text("##\n")
    play = start("rolltrace", "--seed", "3")
    is_whole_after(play)
    is_whole_after(play, "Return", "t")
    felt = next(node for node in play.nodes() if "45" in node.name and ": 8" in node.name.replace("\xa0", " "))
    until(lambda: height_of_dice(desk, felt) >= 90, "large dice")
    assert min(play.focus().box[2:]) >= 350
    for keys in ["Right"], ["Return"], ["ctrl+r"], ["q"], ["ctrl+d"], ["Up", "q"], ["v"], ["q"], ["q"]:
        is_whole_after(play, *keys)
    for keys in ["ctrl+t"], ["ctrl+shift+d"], ["ctrl+m"], ["ctrl+k"], ["F1"], ["F10", "Down", "Return"], ["F10", "Right", "Up", "Up", "Return"]:
        dialog_is_whole(play, *keys)
    for keys in ["F10", "Right", "Up", "Return"], ["space", "Return"]:
        is_whole_after(play, *keys)


def test_the_calendar_shows_every_column(start, command):
    route = command("rolltrace-editor", "--check", "daily:2026-06-01").stdout.split()[-1]
    play = start("rolltrace", "daily:2026-06-01")
    play.steer(route)
    play.advance(1000)
    play.key("ctrl+shift+d")
    _, _, width, _ = play.wait_active("dialog").box
    play.find("☆☆☆", "table cell")
    cells = [node for node in play.wait_active("dialog").walk() if node.role == "table cell"]
    assert len(cells) == 5 and width <= play.desk.screen.width_in_pixels
    until(lambda: sum(cells[-1].box[::2]) <= sum(play.wait_active("dialog").box[::2]), "the last column")


def test_a_casino_match_of_six(start, data):
    bettors = ["person"] * 3 + ["pass-line", "dont-pass", "long-shots"]
    names = ["Peter", "Richard", "Sofia", "a", "b", "c"]
    seats = "".join(f"bettor-{n}={bettor}\nname-{n}={name}\nchips-{n}=1000\nout-after-{n}=0\n" for n, (bettor, name) in enumerate(zip(bettors, names), 1))
    (data / "tables.ini").write_text(f"[Roll & Trace]\nversion=2\n[Casino Match]\ngames=1\ngames-played=0\nrolls=0\npoint=0\nseats=6\nshooter=1\n{seats}")
    play = start("rolltrace", "--seed", "3")
    for keys in ["space"], ["Return", "t"], ["Return"] * 30:
        is_whole_after(play, *keys)


def test_the_editor(start):
    edit = start("rolltrace-editor", "bundled:cat")
    for keys in [], ["t"], ["Escape"], ["F5"]:
        is_whole_after(edit, *keys)
