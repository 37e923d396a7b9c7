"""Other ways to steer, in the real window: letters, chosen keys, two keys at once, and the mouse."""
import pytest
from desk import until

STAIRS = "##...\n.##..\n..##.\n...##\n"


def start_race(play):
    play.key("ctrl+r", "Return")
    for _ in range(3):
        play.advance(1000)


def boards(play):
    """From left to right; the felt is one too."""
    return sorted((node for node in play.nodes() if node.role == "drawing area" and node.box[2] > 300), key=lambda node: node.box[0])


def press(play, board, right, down, button=1):
    """At so many pixels from the board's middle."""
    x, y, width, height = board.box
    play.desk.xdotool("mousemove", x + width // 2 + right, y + height // 2 + down, "click", button)
    play.sync()


def test_wasd_steers_and_is_not_typed_into_the_handle(game, data):
    (data / "trace.txt").write_text("###\n..#\n")
    play = game()
    play.key("d")
    play.sees("Arrow keys or W A S D move")
    play.key("d", "e")
    play.advance(1000)
    play.sees("2 / 4")
    play.key("d", "s")
    play.advance(200)
    play.key("s")
    play.sees("Peter: 200.0 in 3 moves")
    assert play.find(None, "text").text == "PET"


def test_two_held_keys_climb_a_staircase(game, editor, desk, data):
    (data / "trace.txt").write_text(STAIRS)
    for start, end in (lambda: game("--play"), "200.0 in 7 moves and 1.2 s"), (editor, "Traced!"):
        play = start()
        if start is editor:
            play.key("F5")
        desk.xdotool("keydown", "Right", "keydown", "Down")
        for milliseconds in 0, 200, 200, 200, 200, 200, 200:
            play.advance(milliseconds)
        desk.xdotool("keyup", "Right", "Down")
        play.sees(end)


def test_a_key_let_go_ends_the_staircase_and_racers_climb_apart(game, desk, data, two_racers):
    (data / "trace.txt").write_text(STAIRS)
    play = game()
    play.key("ctrl+r", "Return")
    desk.xdotool("keydown", "s", "keydown", "d", "keydown", "Down", "keydown", "Right")
    for milliseconds in 0, 1000, 1000, 1000, 200:
        play.advance(milliseconds)
    desk.xdotool("keyup", "Right")
    for milliseconds in 0, 200, 200:
        play.advance(milliseconds)
    left, right = boards(play)
    assert "Column 2, row 2" in left.name and "Column 1, row 3" in right.name


def test_keys_are_chosen_refused_remembered_and_reset(game, data, two_racers):
    (data / "trace.txt").write_text("####\n")
    play = game()
    play.menu("Game", "Controls…")
    play.wait_active("dialog")
    play.click("Racer on the right, Right: →")
    play.key("d")
    play.sees("D is taken: it is “Right” for the racer on the left.")
    play.key("h")
    play.sees("H is taken: it is the key for “Hint”.")
    play.key("l")
    play.find("Racer on the right, Right: L")
    play.key("Down", "space")
    play.find("Racer on the right, Stop: Press a key…")
    play.key("Escape", "space")
    play.find("Racer on the right, Stop: Press a key…")
    play.key("m")
    play.find("Racer on the right, Stop: M")
    play.key("Escape")
    play.wait_active()
    play.stop()

    again = game("--play")
    again.key("Right", "space")
    again.advance(1000)
    again.key("l", "m")
    again.advance(1000)
    again.sees("3 / 4")
    start_race(again)
    again.sees("↑ ← ↓ L move  ·  M stops")
    again.key("Right")
    assert again.names().count("1 / 4") == 2 and again.focus().role == "drawing area"
    again.key("l", "space")
    again.advance(200)
    assert "Column 2" in boards(again)[1].name
    again.key("ctrl+k")
    again.click("Reset Keys")
    again.click("Close")
    again.sees("Arrow keys move  ·  Space stops")


def test_unsound_saved_keys_are_explained(game, prefer):
    prefer(keys="w;d;s;a;r;Up;Right;Down;Left;space")
    play = game("--play")
    play.key("d", "ctrl+k")
    play.sees("The saved keys cannot be used. R is taken: it is the key for “Restart”.")
    play.sees("2 / 32")


def test_the_mouse_steers_and_stops(game, data, two_racers):
    (data / "trace.txt").write_text("2 2\n" + "".join(f"{n} 2\n2 {n}\n" for n in (0, 1, 3, 4)))
    play = game()
    play.click("Trace a Map")
    board = play.focus()
    press(play, board, -100, 30)
    assert "Column 1, row 2" in board.name
    press(play, board, 150, 0)
    play.advance(200)
    press(play, board, 0, 0)
    play.advance(1000)
    assert "Column 2, row 2" in board.name
    press(play, board, 20, 120)
    press(play, board, 150, 0, button=3)
    play.advance(1000)
    assert "Column 2, row 3" in board.name

    play.key("ctrl+r")
    left, right = until(lambda: "Leave the Race" in play.names() and boards(play))
    press(play, left, 100, 0)
    play.click("Start")
    press(play, left, 0, -100)
    assert "Column 2, row 2" in left.name
    for _ in range(3):
        play.advance(1000)
    assert "Column 2, row 1" in left.name and right.name == "Go! Untraced: up, right, down, left. Column 2, row 2. Score 111.1." and "1 / 9" in play.names()


def test_clicking_the_corners_traces_the_square(game):
    play = game("--play")
    board = play.focus()
    cell = min(board.box[2:]) // 17  # nine cells and a margin of four
    for right, down in (4, -4), (4, 4), (-4, 4), (-4, -3):
        press(play, board, right * cell + 3, down * cell - 3)
        for _ in range(10):
            play.advance(200)
        if down == -4:
            play.sees("Click the next corner to go there")
    play.sees("Peter: 200.0 in 31 moves")


@pytest.mark.parametrize("modifier", ["ctrl", "alt", "super", "shift"])
def test_a_held_modifier_hinders_no_racer(game, desk, data, two_racers, modifier):
    (data / "trace.txt").write_text("##\n.#\n.#\n")
    play = game()
    start_race(play)
    desk.xdotool("keydown", modifier)
    try:
        play.key("d", "Right", "s", "Down")
    finally:
        desk.xdotool("keyup", modifier)
    play.key("Tab")
    for _ in range(2):
        play.advance(200)
    play.sees("A dead heat!")
    assert not (data / "maps").exists()
    play.key("ctrl+d")
    until(lambda: "A dead heat!" not in play.names())


def test_an_early_turn_and_a_click_ahead_wait_for_the_corner(game, editor, data):
    (data / "trace.txt").write_text("#########\n" + "........#\n" * 8)
    for start, end in (lambda: game("--play"), "200.0 in 16 moves"), (editor, "Traced!"):
        play = start()
        if start is editor:
            play.key("F5")
        play.steer("R" * 7)
        play.advance(175)
        play.key("Down")
        for milliseconds in 25, *[200] * 8:
            play.advance(milliseconds)
        play.sees(end)
        play.stop()
    play = game("--play")
    board = play.focus()
    cell = min(board.box[2:]) // 17  # nine cells and a margin of four
    play.steer("R" * 7)
    press(play, board, 4 * cell, -2 * cell)
    for _ in range(6):
        play.advance(200)
    assert "Column 8, row 2" in board.name and "11 / 17" in play.names()
