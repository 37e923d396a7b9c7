"""Every screen uses its room, on a large screen and on a small one."""
import pytest
from conftest import FONTS, SQUARE, serve_desk
from desk import until


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    yield from serve_desk(tmp_path_factory, size="2560x1440")


def size(play):
    return play.wait_active().box[2:]


def test_a_large_window_enlarges_the_card_the_felt_and_dialogs_and_shrinks_again(game):
    play = game("--play")
    play.steer(SQUARE)
    play.advance(1000)
    before, retry = size(play), play.find("Restart").box
    play.key("F11")
    until(lambda: play.find("Restart").box[2] > 2 * retry[2])
    felt = next(node for node in play.nodes() if node.name.startswith("A new game")).box
    assert felt[2] > 650 and 0.8 < felt[3] / felt[2] < 1.25
    play.key("ctrl+m")
    assert play.wait_active("dialog").box[2] > 1800
    tiles = until(lambda: [node.box for node in play.nodes() if "Par " in node.name and node.role == "push button"][2:4])
    assert tiles[0][2] > 300 and tiles[1][0] >= tiles[0][0] + tiles[0][2]
    play.key("Escape")
    play.wait_active()
    play.key("F11")
    until(lambda: size(play) == before and play.find("Restart").box == retry)


@pytest.mark.parametrize("font", FONTS)
def test_a_low_window_gives_the_frames_room_to_the_board(game, prefer, font):
    prefer(**{"game-width": 1024, "game-height": 575})
    play = game("bundled:rocket", settings=f"gtk-font-name={font}")
    board = play.focus().box
    # Rocket has 23 rows, and a margin of one goes round it.
    assert size(play)[1] <= 600 and board[3] // 25 >= 14


def test_the_editor_is_enlarged_too(editor):
    play = editor()
    tool = play.find("Pencil").box
    play.key("F11")
    until(lambda: play.find("Pencil").box[3] > 1.3 * tool[3])
