"""Speed-Sketch in the real window."""
import subprocess

import pytest
from conftest import SQUARE
from desk import BUILD, until


def scores(data, text):
    until(lambda: (data / "score.txt").read_text() == text, text)


def test_a_perfect_square_scores_200_and_takes_a_handle(game, data):
    play = game()
    play.key("Right")
    play.sees("0 / 31")
    play.steer(SQUARE)
    scores(data, "PET 200.0\n")
    play.sees("3 stars of 3")
    play.key("q", "Return")
    assert play.focus().text == "PET"
    play.advance(400)
    play.type("q-7")
    play.key("Return")
    assert play.focus().text == "Q7"
    play.key("z", "Return", "Return", "q")
    scores(data, "Q7Z 200.0\n")
    assert "Perfect, non-stop" in play.names() and not (data / "craps.ini").exists()
    play.advance(400)
    play.key("q", "q")
    play.sees("Trace a Map")
    play.advance(400)
    play.key("Q")
    assert play.ended() == 0


def test_misses_give_the_formulas_value(game, data):
    play = game("--play")
    play.steer("RRUUDDRR")
    play.key("q")
    scores(data, "PET 109.4\n")  # (32 + 5 - 2) / 32
    play.advance(400)
    play.key("r", "h", "n")
    assert play.focus().text == "RHN"
    play.key("Escape")
    play.stop()
    scores(data, "PET 109.4\n")


def test_two_turns_in_one_step_are_both_taken(game):
    play = game("--play")
    play.key("KP_Right", "KP_Down", "Left")
    for place in ("Column 5, row 4", "Column 5, row 5", "Column 4, row 5", "Column 3, row 5"):
        assert place in play.focus().name
        play.advance(200)


def test_a_held_key_is_no_faster_and_does_not_restart(game, desk):
    play = game("--play")
    play.hold("Right")
    play.advance(199)
    assert "Column 5," in play.focus().name
    play.advance(1)
    play.key("space")
    play.hold("Right")
    desk.xdotool("keyup", "Right")
    play.advance(1000)
    assert "Column 6," in play.focus().name


def test_a_key_let_go_in_another_window_is_fresh_again(game, editor, desk):
    edit, play = editor(), game("--play")
    desk.xdotool("keydown", "Right")
    play.sees("Column 5,")
    edit.activate()
    until(lambda: not play.active())
    desk.xdotool("keyup", "Right")
    play.activate()
    play.steer("R")
    assert "Column 6," in play.focus().name


def test_the_handle_takes_keys_that_an_input_method_hands_back(game, data):
    (data / "trace.txt").write_text("##\n")
    play = game("--play")
    play.key("Right")
    play.ask("input method")
    play.advance(1000)
    play.key("a", "b", "b", "Return")
    scores(data, "ABB 200.0\n")


def test_twenty_restarts_leave_the_speed_alone(game):
    play = game("--play")
    for _ in range(20):
        play.steer("RR")
        play.key("r")
    play.steer("RRR")
    play.advance(199)
    assert "Column 7, row 4" in play.focus().name


def test_the_boards_edge_stops_the_cursor(game):
    play = game("--play")
    play.steer("U" * 9)
    assert "Column 4, row 0" in play.focus().name
    play.sees("4 / 31")


def test_arrows_steer_after_a_click_on_each_craps_control(game):
    play = game("--play", "--seed", "1")

    def dismiss(role):
        until(lambda: any(node.role == role for node in play.nodes()), role)
        play.key("Escape")
        until(lambda: not any(node.role == role for node in play.nodes()), f"no {role}")
        play.wait_active()

    def stop_a_game():
        while "Stop" not in play.names():
            play.key("Return")
        play.click("Stop")
        until(lambda: "Stop" not in play.names())

    for click in (
        lambda: (play.click("Roll the Dice"), play.sees("The values of the dice")),
        stop_a_game,
        lambda: (play.click("Peter", "combo box"), dismiss("window")),
        lambda: (play.click("Top Up…"), play.wait_active("dialog"), dismiss("dialog")),
        lambda: play.click("Top 5 by Balance", "table"),
        lambda: play.click("Top 5 Winners", "table"),
        lambda: (play.key("Tab"), play.click("Gain", "label")),
    ):
        click()
        until(lambda: "Column 4, row 4" in play.focus().name or "dice" in play.focus().name and play.focus().role == "drawing area")
        play.steer("DD")
        play.key("space")
        assert "Column 4, row 6" in play.focus().name
        assert play.find(None, "combo box").name == "Peter"
        play.key("r")


@pytest.mark.parametrize("away, back", [("Tab", "Escape"), ("alt+v", "Escape"), ("F1", "Escape")])
def test_losing_the_keys_stops_the_cursor(game, away, back):
    play = game("--play")
    canvas = play.focus()
    play.steer("RR")
    play.key(away)
    if away == "F1":
        play.wait_active("dialog")
    play.advance(1000)
    play.key(back)
    until(lambda: canvas.has("focused"))
    play.advance(1000)
    assert "Column 6," in canvas.name


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letters_work_on_other_layouts(game, desk, layout):
    desk.run("setxkbmap", layout)
    try:
        play = game()
        play.key("28")  # the keycode of T
        play.sees("Column 4, row 4")
        play.key("24")  # and of Q
        play.sees("Trace a Map")
    finally:
        desk.run("setxkbmap", "us")


def test_a_hinted_run_is_not_ranked(game, data):
    play = game("--play")
    play.steer("U")
    play.key("h")
    play.sees("Hint: down")
    play.find("Practice: this run no longer counts", "label")
    play.steer("D" + SQUARE)
    play.sees("For a star, finish without a hint")
    play.stop()
    assert not (data / "score.txt").exists() and not (data / "records.ini").exists()


def test_speeds_records_replays_and_the_gallery(game, data):
    play = game("--play")
    trace = until(lambda: (data / "trace.txt").read_text())
    play.steer("RR")
    play.menu("Sketch", "Speed", "Relaxed (about 3 cells a second)")
    play.sees("0 / 31")
    play.steer(SQUARE, 350)
    until(lambda: "speed=relaxed" in (data / "records.ini").read_text())
    play.click("Records")
    play.click("Watch Replay")
    play.wait_active()
    play.advance(700)
    play.advance(350)
    play.sees("2 / 31")
    play.click("Maps")
    play.sees("Home Map, Par 31 · non-stop, 3 stars of 3")
    play.click("Steps, Par 18, 0 stars of 3, Very easy")
    play.wait_active()
    play.sees("0 / 18")
    play.menu("Sketch", "This Run", "Watch the Par Route")
    play.sees("Replay: the par route")
    for _ in range(20):
        play.advance(350)
    play.sees("18 / 18")
    play.stop()
    assert (data / "trace.txt").read_text() == trace and not (data / "score.txt").exists()
    assert (data / "records.ini").read_text().count("[Record") == 1
    game("--play").sees("Home Map · Relaxed")


def test_a_new_trace_waits_for_the_run_and_its_card(game, data):
    play = game()
    until((data / "trace.txt").exists)
    (data / "trace.txt").write_text("####\n")
    play.sees("1 / 4")
    play.steer("R")
    play.key("space")
    (data / "trace.txt").write_text("##.#\n")
    (data / "players.txt").write_text("Later 1 1\n")
    play.sees("Later")
    play.steer("RR")
    play.sees("4 / 4")
    play.click("Restart")
    play.sees("200 is out of reach")


def test_a_second_launch_goes_to_the_first(game, desk, tmp_path):
    play = game()
    (tmp_path / "$(a) b.txt").write_text("#####\n")
    subprocess.run([BUILD / "rolltrace", "$(a) b.txt"], cwd=tmp_path, env=desk.env, check=True, timeout=30)
    play.sees("0 / 4")
    assert "$(a) b" in play.names()


def test_the_real_timer_moves_the_cursor(game, data):
    (data / "trace.txt").write_text("######\n")
    game("--play", clocked=False, animations=True).key("Right")
    scores(data, "PET 200.0\n")


def test_the_top_ten_follows_the_run_when_trace_txt_changes(game, data):
    (data / "trace.txt").write_text("###\n")
    play = game("--play")
    play.steer("R")
    play.key("space")
    (data / "trace.txt").write_text("Longer\n#####\n")
    play.sees("skipped the title")
    play.steer("R")
    play.sees("A new personal best!")
    play.click("Records")
    play.wait_active("dialog")
    assert "Nobody has finished" not in " ".join(play.names())
    play.click("Watch Replay")
    play.sees("1 / 3")


def test_menus_and_legends_name_the_bound_keys(game):
    play = game("--play")
    play.sees("Arrow keys or W A S D move  ·  Space stops  ·  H hints  ·  R restarts  ·  Q ends the run")
    play.key("alt+s")
    play.key("u")
    for item, key in ("Restart", "r"), ("Make a Map", "<Primary>n"), ("Next Map", ""):
        assert play.find(item, "menu item").ask("Action.GetKeyBinding", "(i)", 0).split(";")[-1] == key
    play.key("Escape", "ctrl+question")
    play.sees("Return to the board")
    names = play.names()
    for title, keys in ("Steer, as both racers’ keys do too", {"←", "↑", "↓", "→"}), ("Hint", {"H"}), ("Quit", {"Ctrl", "Q"}):
        at = len(names) - names[::-1].index(title)
        assert keys <= set(names[at - 12:at + 12])


@pytest.mark.parametrize("button", [2, 8], ids=["middle", "side"])
def test_a_click_may_finish_the_first_run_while_another_window_has_the_keyboard(game, editor, desk, data, button):
    (data / "trace.txt").write_text("###\n")
    edit, play = editor("--new"), game("--play")
    desk.xdotool("search", "--onlyvisible", "--pid", edit.pid, "--name", ".", "windowmove", 1300, 800)
    x, y, width, height = play.focus().box
    play.steer("R")
    edit.activate()
    until(lambda: not play.active())
    play.advance(1000)
    desk.xdotool("mousemove", x + width * 9 // 10, y + height // 2, "click", button)
    scores(data, "PET 200.0\n")
    play.sees("3 stars of 3")


def test_review_shows_the_move_that_lost_par(game, data):
    (data / "trace.txt").write_text("######\n.#....\n")
    play = game("--play")
    play.steer("RRRRRLLLLD")
    play.click("More", "toggle button")
    play.click("Review")
    play.sees("Move 2 lost par. This dead end was left for later.")
    until(lambda: "left for later. Hint: down." in play.focus().name)
    play.click("Result")
    play.sees("200.0 · 10 moves · 1.8 s")
    play.click("Restart")
    play.steer("RU")
    play.key("q")
    play.advance(1000)
    play.key("v")
    play.sees("Move 2 lost par. It left the pattern.")
    play.key("r")
    play.steer("RDURRRR")
    play.sees("200.0 in 7 moves")
    play.click("More", "toggle button")
    assert "Copy Challenge" in play.names() and "Review" not in play.names()
