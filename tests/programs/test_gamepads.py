"""Gamepads from umockdev, through the real libmanette, in the real window."""
import pytest
from desk import until
from pads import CROSS_X, CROSS_Y, STICK_X, STICK_Y, Pads
from test_controls import STAIRS, boards, start_race


@pytest.fixture
def pads():
    pads = Pads()
    yield pads
    pads.close()


@pytest.fixture
def padded(pads, game):
    """So that the game ends before its pads do."""
    return lambda *arguments: game(*arguments, env=pads.env)


def see_in_controls(play, text):
    play.key("ctrl+k")
    play.sees(text)
    play.key("Escape")
    play.wait_active()


def roll_with(play, pads, pad):
    """A roll shows that all which the pad sent before it has arrived."""
    def rolls():
        return [name for name in play.names() if "Rolls: " in name or "You rolled" in name]

    before = rolls()
    pads.press(pad, "X")
    until(lambda: rolls() != before, "a roll")


def test_a_pad_steers_stops_rolls_retries_and_goes_on(padded, pads, data):
    (data / "trace.txt").write_text("###\n..#\n")
    pads.send("plug", 1)
    play = padded("--seed", "3")
    see_in_controls(play, "Racer on the right: Pad 1")
    pads.press(1, "A")
    play.sees("Stick and D-pad move  ·  (A) stops")
    pads.push(1, CROSS_X, 1)
    pads.push(1, CROSS_X, 0)
    pads.press(1, "A")
    roll_with(play, pads, 1)
    play.advance(1000)
    play.sees("2 / 4")
    pads.push(1, STICK_X, 30000)
    pads.push(1, STICK_X, 0)
    pads.push(1, CROSS_Y, 1)
    roll_with(play, pads, 1)
    play.advance(200)
    play.sees("Peter: 200.0 in 3 moves")
    play.advance(1000)
    pads.press(1, "A")
    play.sees("(Y) restarts  ·  (A) plays the next map  ·  (Select) goes back  ·  (Start) opens the menu")
    pads.press(1, "Y")
    play.sees("1 / 4")
    pads.push(1, STICK_X, -30000)
    pads.press(1, "Select")
    play.sees("(A) plays the next map")
    play.advance(1000)
    pads.press(1, "A")
    play.sees("Steps")
    play.key("space")
    play.sees("Arrow keys or W A S D move")


def test_two_pads_race_and_one_that_is_pulled_out_stops(padded, pads, data, two_racers):
    (data / "trace.txt").write_text(STAIRS)
    play = padded()
    see_in_controls(play, "No gamepad is plugged in.")
    assert pads.readers() == []
    pads.send("plug", 1)
    see_in_controls(play, "Racer on the right: Pad 1")
    pads.send("plug", 2)
    see_in_controls(play, "Racer on the left: Pad 2")
    pads.press(2, "LB")
    play.sees("(Y) starts the race")
    pads.press(1, "Y")
    play.sees("Get ready: 3")
    for _ in range(3):
        play.advance(1000)
    left, right = boards(play)
    pads.push(2, CROSS_Y, 1)
    until(lambda: "Column 0, row 1" in left.name)
    pads.push(1, STICK_X, 25000)
    until(lambda: "Column 1, row 0" in right.name)
    pads.send("unplug", 2)
    until(lambda: sum("(A) stops" in name for name in play.names()) == 1)
    play.sees("A gamepad has been unplugged.")
    play.advance(200)
    assert "Column 0, row 1" in left.name and "Column 2, row 0" in right.name
    pads.send("plug", 3)
    until(lambda: sum("(A) stops" in name for name in play.names()) == 2)
    pads.push(3, STICK_Y, -25000)
    until(lambda: "Column 0, row 0" in left.name)


def test_a_pad_works_dialogs_and_not_what_is_behind_them_and_plays_at_the_casino(padded, pads):
    pads.send("plug", 1)
    play = padded()
    play.key("ctrl+k")
    play.sees("Pad 1")
    pads.press(1, "Start")
    pads.press(1, "B")
    play.wait_active()
    play.sees("(A) traces a map")
    pads.press(1, "RB")
    play.sees("Steps, Par 18")
    pads.push(1, CROSS_Y, 1)
    pads.press(1, "A")
    play.wait_active()
    play.sees("1 / 19")
    play.menu("Craps", "Casino Table")
    pads.press(1, "A")
    play.sees("In all: $5")
    pads.press(1, "B")
    play.sees("In all: $0")
    pads.press(1, "Select")
    play.find("Restart")


def test_a_pad_that_vanishes_with_an_event_unread_holds_up_neither_the_window_nor_the_other_pad(padded, pads, data, two_racers):
    (data / "trace.txt").write_text(STAIRS)
    pads.send("plug", 1)
    play = padded()
    see_in_controls(play, "Racer on the right: Pad 1")
    pads.send("plug", 2)
    see_in_controls(play, "Racer on the left: Pad 2")
    start_race(play)
    left, right = boards(play)
    pads.send("cut", 1)
    play.key("Right")
    assert "Column 1, row 0" in right.name
    play.sees("A gamepad has been unplugged.")
    assert len(pads.readers()) == 1
    pads.push(2, CROSS_Y, 1)
    until(lambda: "Column 0, row 1" in left.name)
    pads.send("cut", 2)
    until(lambda: not any("(A) stops" in name for name in play.names()))
    pads.send("plug", 3)
    until(lambda: pads.press(3, "A") or "Gamepad 1 steers  ·  (A) stops" in play.names(), "the new pad's legend")
    play.key("space")
    until(lambda: not any("Gamepad" in name for name in play.names()), "a legend of keys")
    play.stop()
    until(lambda: pads.readers() == [], "the reader to end with the game")


@pytest.mark.parametrize("product", ["028e", "0b12", "7777"], ids=["Xbox 360", "Xbox Series", "unknown"])
def test_the_left_button_is_x_and_the_d_pad_may_go_straight_across(padded, pads, data, product):
    (data / "trace.txt").write_text(("#" * 9 + "\n") * 9)
    pads.send("plug", 1, product)
    play = padded("--play", "--seed", "3")
    see_in_controls(play, "Pad 1")
    board = play.focus()
    for axis, value in (CROSS_X, -1), (CROSS_X, 1), (CROSS_Y, 1):
        pads.push(1, axis, value)
    roll_with(play, pads, 1)
    # If Left were still held, the cursor would go down and left in turn.
    for _ in range(5):
        play.advance(200)
    assert "Column 2, row 2" in board.name
    pads.press(1, "Y")
    play.sees("1 / 81")
