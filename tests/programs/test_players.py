"""Players, their records, the views and races, in the real window."""
import shutil

import pytest
from conftest import SQUARE
from desk import ROOT, until
from test_maps import STEPS


def records(command):
    return command("rolltrace", "--list", "records").stdout


def choose(play, combo, name):
    play.click(combo)
    play.click(name, "menu item")


def combos(play):
    return sorted((node for node in play.nodes() if node.role == "combo box"), key=lambda node: node.box[0])


def test_two_people_in_turn_see_only_their_own(game, data, command):
    (data / "trace.txt").write_text("####\n")
    play = game("--play")
    play.steer("RRR")
    play.advance(400)
    play.key("Return", "r")
    play.find("Your turn, Peter  ·  The ghost is your best run")
    play.steer("R")
    play.key("space")
    play.advance(1200)
    assert {"1.2 s", "1.0 s behind the ghost"} < set(play.names())
    play.key("Right")
    play.advance(200)
    play.sees("Peter: 200.0 in 3 moves and 1.4 s. 3 stars of 3. Your best: 200.0 in 3 moves and 0.4 s. Your best has every star")

    play.advance(400)
    play.key("p")
    play.click("Emma", "menu item")
    play.key("r")
    play.find("Your turn, Emma")
    assert not any("ghost" in name for name in play.names())
    play.steer("UDRRR")
    play.sees("Emma: 175.0 in 5 moves and 0.8 s. 1 star of 3. A new personal best! No. 2 on this map.")
    play.click("Maps")
    play.sees("Home Map, Par 3, 1 star of 3")
    play.key("Escape")
    play.wait_active()
    play.key("ctrl+t")
    play.click("Players by Stars", "radio button")
    until(lambda: [node.name for node in play.find("Players by stars", "table").children() if node.role == "table cell"][:8] == ["1", "Peter", "3", "1", "2", "Emma", "1", "0"])
    until(lambda: records(command) == "classic\tPET\t200.0\t3\t0.4\nclassic\tEMM\t175.0\t5\t0.8\n")


def test_the_card_credits_the_run_to_another(game, data, command):
    (data / "trace.txt").write_text("###\n")
    play = game("--play")
    play.steer("RR")
    play.click("More", "toggle button")
    choose(play, combos(play)[1], "Noah")
    until(lambda: play.focus().role == "text" and play.focus().text == "NOA")
    assert [node.name for node in combos(play)] == ["Noah", "Noah"]
    until(lambda: records(command) == "classic\tNOA\t200.0\t2\t0.2\n" and (data / "score.txt").read_text() == "NOA 200.0\n")
    play.advance(400)
    play.key("Tab", "Tab", "Tab", "Tab", "Tab", "Up", "Up")
    until(lambda: records(command) == "classic\tEMM\t200.0\t2\t0.2\n")


def test_backspace_takes_a_move_back_for_practice(game, data, prefer):
    prefer(speed="step")
    (data / "trace.txt").write_text("###\n")
    play = game("--play")
    play.sees("Backspace takes a move back")
    play.key("Up", "BackSpace")
    assert {"Practice: this run no longer counts", "0 / 2"} < set(play.names())
    play.key("Right", "Right")
    play.sees("Practice. Peter: 200.0 in 2 moves and 0.0 s. 0 stars of 3. For a star")
    play.stop()
    assert not (data / "records.ini").exists()


def test_a_replay_has_keys_and_buttons_and_a_list_can_be_cleared(game, data, command):
    (data / "trace.txt").write_text("######\n")
    play = game("--play")
    play.steer("RRRRR")
    play.click("Records")
    play.click("Watch Replay")
    play.wait_active()
    play.key("space", "Right", "Right", "Right", "Left", "Up")
    assert {"2 / 5", "Play", "Speed 2×"} < set(play.names())
    for button in "Step On", "Speed 2×", "Play":
        play.click(button)
    play.advance(50)
    assert {"4 / 5", "Pause", "Speed 4×"} < set(play.names())
    until(lambda: records(command))
    play.click("Records")
    play.click("Clear…")
    play.click("Clear")
    play.sees("Nobody has finished")
    until(lambda: records(command) == "" and "route=RRRRR" in next(data.glob("records.ini.*.bak")).read_text())


def test_players_are_removed_brought_back_and_given_handles(game, desk, data):
    (data / "players.txt").write_text("Ida\t5\t7\nKai\t1\t1\nLeo\t2\t2\n")
    play = game(settings="gtk-double-click-time=60000")
    play.key("alt+g", "p")
    play.wait_active("dialog")
    play.click("Ida: Remove")
    desk.xdotool("click", 1)
    for button, roster in ("Leo: Remove", "Kai\t1\t1\n"), ("Undo Remove", "Kai\t1\t1\nLeo\t2\t2\n"):
        play.click(button)
        until(lambda: (data / "players.txt").read_text() == roster)
    play.click("Kai: Handle…")
    play.wait_active("alert")
    play.type("k9x\n")
    play.find("K9X", "label")
    until(lambda: "name=Kai\nhandle=K9X" in (data / "records.ini").read_text())


def add_player(play, combo, name):
    choose(play, combo, "New Player…")
    play.wait_active("alert")
    play.type(name + "\n")
    play.wait_active()
    play.find(name, "combo box")


def test_two_newcomers_each_come_back_to_their_own_next_map(game, data):
    play = game()
    add_player(play, combos(play)[0], "Ann")
    play.click("Trace a Map")
    play.steer(SQUARE)
    play.advance(1000)
    play.key("Return")
    play.advance(1000)
    play.click("Next Map")
    play.steer(STEPS)
    add_player(play, combos(play)[0], "Bob")
    play.click("Restart")
    play.steer("RL" + STEPS)
    assert "Change the handle BOB" not in play.names()
    play.advance(1000)
    play.click("More", "toggle button")
    play.find("Change the handle BOB", "push button")
    play.key("r")
    play.find("Your turn, Bob  ·  The ghost is your best run")
    play.stop()
    assert (data / "players.txt").read_text().startswith("Ann\t100\t0\nBob\t100\t0\nRichard\t")

    again = game()
    again.sees("Bob has 2 stars")
    choose(again, combos(again)[0], "Ann")
    again.sees("Ann has 6 stars")
    again.click(again.sees("Continue: "))
    again.sees("Your turn, Ann")
    assert "Steps" not in again.names()


def test_the_card_stops_asking_for_a_handle_when_players_opens(game, data):
    (data / "trace.txt").write_text("##\n")
    play = game("--play")
    play.steer("R")
    until(lambda: play.focus().role == "text" and "Handle" in play.names())
    play.menu("Game", "Players…")
    play.wait_active("dialog")
    assert "Handle" not in play.names()


def test_unused_samples_leave_with_one_click_and_come_back(game, desk, data):
    play = game()
    add_player(play, combos(play)[0], "Ann")
    play.menu("Game", "Players…")
    play.wait_active("dialog")
    play.click("Remove Unused Samples")
    play.next_frame()
    desk.xdotool("click", 1)
    until(lambda: (data / "players.txt").read_text() == "Ann\t100\t0\n")
    assert "Remove Unused Samples" not in play.names()
    play.click("Undo Remove")
    until(lambda: (data / "players.txt").read_text().startswith("Ann\t100\t0\nEmma\t150\t0\nRichard\t50\t10\nNoah"))


def test_two_newcomers_join_a_race_at_the_first_launch(game):
    play = game()
    play.click("Race")
    add_player(play, combos(play)[0], "Ann")
    add_player(play, combos(play)[1], "Bob")
    assert [node.name for node in combos(play)] == ["Ann", "Bob"]


def test_each_game_can_have_the_window_and_keeps_the_others_notices(game, data):
    play = game("--seed", "3")
    play.menu("View", "Craps Only")
    assert "Trace a Map" not in play.names()
    play.key("Return")
    play.sees("Your point is 8.")
    play.menu("View", "Speed-Sketch Only")
    assert "Roll the Dice" not in play.names()
    choose(play, play.find("Peter", "combo box"), "Emma")
    play.key("t", "Return", "Right")
    play.sees("1 / 31")
    play.stop()
    assert "name=Emma" not in (data / "craps.ini").read_text()

    again = game()
    again.find("Emma", "combo box")
    assert "Roll the Dice" not in again.names()
    (data / "players.txt").write_text("Ida 1.5 2\n")
    again.sees("has cents")
    again.key("alt+v", "b")
    again.sees("Craps waits until")
    again.sees("has cents")


def test_a_race_takes_the_window_and_gives_it_back(game, desk, data, command):
    (data / "trace.txt").write_text("####\n...#\n")
    play = game()
    play.click("Race")
    assert "Roll the Dice" not in play.names() and [node.name for node in combos(play)] == ["Easy Bot", "Peter"]
    choose(play, combos(play)[0], "Noah")
    play.key("Return")
    for count in "3", "2", "1":
        play.sees("Get ready: " + count)
        play.advance(1000)
    # Peter's key stays down and repeats, while Noah stops and goes on.
    play.key("d")
    play.hold("Right")
    play.key("e")
    for _ in range(2):
        play.advance(200)
    play.key("Down", "d")
    desk.xdotool("keyup", "Right")
    play.advance(200)
    play.key("s")
    play.advance(200)
    play.sees("Peter wins, in 0.6 s against 0.8 s!")
    until(lambda: records(command) == "classic\tPET\t200.0\t4\t0.6\nclassic\tNOA\t200.0\t4\t0.8\n")
    play.click("Next Map")
    assert {"Steps", "1 win", "0 wins", "Get ready: 3"} < set(play.names())
    play.key("q", "q")
    assert {"Roll the Dice", "Trace a Map"} < set(play.names()) and play.focus().role == "drawing area"


@pytest.mark.parametrize("layout, names, right", [("fr", "I J K L move  ·  O stops", "46"), ("ru", "W A S D move  ·  E stops", "40")])
def test_the_left_racers_keys_suit_the_layout(game, desk, data, layout, names, right, two_racers):
    (data / "trace.txt").write_text("##\n")
    desk.run("setxkbmap", layout)
    try:
        play = game()
        play.click("Race")
        play.sees(names)
        play.key("Return")
        for _ in range(3):
            play.advance(1000)
        play.key(right)
        play.advance(100)
        play.sees("Emma wins")
    finally:
        desk.run("setxkbmap", "us")


def test_a_map_chosen_with_enter_can_be_raced_at_once(game):
    play = game()
    play.key("ctrl+m")
    play.sees("Steps, Par 18")
    play.key("Down", "Return")
    play.wait_active()
    play.key("ctrl+r", "Return")
    assert {"Steps", "Get ready: 3"} < set(play.names())


def test_renaming_onto_a_former_players_name_asks_and_keeps_both(game, data):
    shutil.copytree(ROOT / "tests/samples/unpaid-roll", data, dirs_exist_ok=True)
    (data / "players.txt").write_text("Kai\t100\t0\n")
    play = game()
    play.menu("Game", "Players…")
    play.wait_active("dialog")
    for answer in "Escape", "Return":
        play.click("Kai: Rename…")
        play.wait_active("alert")
        play.type("Ida\n")
        play.sees("The name Ida has records from an earlier player.")
        play.sees("stay under the name Ida2.")
        assert (data / "players.txt").read_text() == "Kai\t100\t0\n"
        until(lambda: play.focus().name == "Keep Apart")
        play.key(answer)
        play.wait_active("dialog")
    play.sees("Kai is now called Ida.")
    until(lambda: "player=Ida2\n" in (data / "records.ini").read_text())


def test_one_player_races_a_computer_of_their_choice(game, data, command):
    (data / "players.txt").write_text("Ida\t100\t0\n")
    (data / "trace.txt").write_text("####\n...#\n")
    play = game("--seed", "1")
    play.click("Race")
    choose(play, combos(play)[0], "Hard Bot")
    play.key("Return")
    for milliseconds in 1000, 1000, 1000, *[50] * 16:
        play.advance(milliseconds)
    play.sees("Hard Bot wins in 0.7 s! Ida can still finish.")
    play.steer("RRRD")
    until(lambda: records(command) == "classic\tIDA\t200.0\t4\t0.6\n")
    assert (data / "score.txt").read_text() == "IDA 200.0\n"
