"""Whole jobs with nothing but a gamepad."""
import pytest
from desk import until
from pads import CROSS_X, CROSS_Y, Pads


class Sofa:
    """A game and the one pad that works it."""

    WAYS = {"U": (CROSS_Y, -1), "D": (CROSS_Y, 1), "L": (CROSS_X, -1), "R": (CROSS_X, 1)}

    def __init__(self, pads, play):
        self.pads, self.play = pads, play
        until(self.answers, "the pad to be read")

    def answers(self):
        self.press("B")
        return any("(A) traces a map" in name for name in self.play.names())

    def press(self, *buttons):
        for button in buttons:
            self.pads.press(1, button)

    def push(self, ways):
        for way in ways:
            axis, value = self.WAYS[way]
            self.pads.push(1, axis, value)
            self.pads.push(1, axis, 0)

    def highlighted(self):
        return [node.name for node in self.play.nodes() if "menu" in node.role and node.has("selected")]

    def pick(self, *path, above=0):
        """Goes down the open menu to each item in turn, and chooses it."""
        for depth, name in enumerate(path, above):
            until(lambda: len(self.highlighted()) > depth, "a menu")
            passed = []
            while name not in (now := self.highlighted()):
                assert now not in passed, f"{name} is not among {passed}"
                passed.append(now)
                self.push("D")
                until(lambda: self.highlighted() not in ([], now), "the next item")
            self.press("A")
        until(lambda: name not in self.highlighted(), "the menu to close")

    def menu(self, *path):
        self.play.wait_active()
        self.press("Start")
        self.pick(*path)

    def go_to(self, name, move):
        """Moves the focus in a dialog, by a direction or a shoulder button, until it is on that control."""
        for _ in range(30):
            before = self.play.focus()
            if name in (before.name, before.role):
                return
            self.push(move) if move in self.WAYS else self.press(move)
            until(lambda: self.play.focus().path != before.path, "the focus to move")
        raise AssertionError(f"{name} was not reached")


@pytest.fixture
def pads():
    pads = Pads()
    pads.send("plug", 1)
    yield pads
    pads.close()


@pytest.fixture
def sofa(pads, game):
    return lambda *arguments: Sofa(pads, game(*arguments, env=pads.env))


def test_a_three_star_run_by_a_chosen_player_at_a_chosen_speed(sofa, data):
    (data / "trace.txt").write_text("###\n..#\n")
    sit = sofa()
    sit.menu("Player: Peter")
    sit.pick("Emma")
    sit.play.find("Emma", "combo box")
    sit.menu("Sketch", "Speed", "Step (one cell a key press)")
    sit.press("A")
    sit.play.sees("Your turn, Emma")
    sit.push("RRD")
    sit.play.sees("Emma: 200.0 in 3 moves and 0.0 s. 3 stars of 3")
    until(lambda: "speed=step\nplayer=Emma\n" in (data / "records.ini").read_text())
    sit.play.advance(1000)
    sit.press("Start")
    until(sit.highlighted, "the menu")
    sit.press("B")
    until(lambda: not sit.highlighted(), "the menu to close")
    sit.press("Start")
    until(sit.highlighted, "the menu")
    sit.push("UUUUU")
    until(lambda: sit.highlighted() == ["Game"])
    sit.push("RU")
    until(lambda: "Quit" in sit.highlighted())
    sit.press("A")
    assert sit.play.ended() == 0


def test_the_buttons_above_the_maps_and_a_file_chooser(sofa):
    sit = sofa()
    sit.press("RB")
    sit.play.wait_active("dialog")
    until(lambda: sit.play.focus().name.startswith("Home Map"))
    sit.push("U")
    sit.go_to("Add Maps", "R")
    sit.press("A")
    sit.push("D")
    sit.pick("Maps or Packs…")
    sit.play.wait_active("file chooser")
    sit.press("B")
    sit.play.wait_active("dialog")


def test_the_menu_has_one_item_for_an_action_and_one_for_each_notice(sofa, data):
    (data / "trace.txt").write_text("##\n")
    for name in "craps.ini", "tables.ini":
        (data / name).write_bytes(b"\0\xff\0")
    sit = sofa()
    sit.press("A")
    sit.play.sees("Your turn")
    sit.push("R")
    sit.play.sees("3 stars of 3")
    sit.play.advance(1000)
    sit.press("A")
    sit.play.sees("(Y) restarts")
    sit.play.advance(1000)
    sit.press("Start")
    until(sit.highlighted, "the menu")
    buttons, items = ([node.name for node in sit.play.nodes() if node.role == role] for role in ("push button", "menu item"))
    assert (buttons.count("Restart"), items.count("Restart")) == (2, 1)
    assert buttons.count("Start Afresh") == items.count("Start Afresh") == 2


def test_a_top_up(sofa, data):
    sit = sofa()
    sit.menu("Top Up…")
    sit.play.wait_active("dialog")
    sit.push("D")
    sit.go_to("$1000", "RB")
    sit.press("A", "A")
    sit.play.sees("Topped up by $1000. Peter now has $1100.")
    until(lambda: "Peter\t1100\t" in (data / "players.txt").read_text())


def test_a_casino_match(sofa, data):
    sit = sofa("--seed", "3")
    sit.menu("Casino Table")
    sit.play.sees("(LB) changes the chip")
    sit.menu("New Match…")
    sit.play.wait_active("dialog")
    sit.go_to("At the casino table: choose your bets", "U")
    sit.go_to("Peter", "D")
    for name in "Peter", "Emma", "Pass Line Bot":
        sit.go_to(name, "RB")
        if not sit.play.focus().has("checked"):
            sit.press("A")
            until(lambda: sit.play.focus().has("checked"))
    sit.go_to("spin button", "RB")
    sit.push("LLLL")
    sit.press("Start")
    sit.play.sees("Game 1 of 1")
    sit.play.sees("(RB) goes to the next player’s bets. (X) rolls for all.")
    sit.press("LB", "A")
    sit.play.sees("Pass Line: $100.")
    sit.press("RB", "A", "X")
    sit.play.sees("The point is 8.")
    sit.menu("Full Odds")
    sit.play.sees("Pass Odds: $125.")
    while not any("the match!" in name for name in sit.play.names()):
        before = sit.play.focus().name
        sit.press("X")
        until(lambda: sit.play.focus().name != before, "a roll")
    sit.play.find("(Select) leaves the table  ·  (Start) opens the menu", "label")
    assert all(f"{name}, rank " in sit.play.focus().name for name in ("Peter", "Emma", "Pass Line Bot"))
    sit.menu("Rematch")
    sit.play.sees("(X) rolls for all")


def test_legends_name_the_device_that_was_used_last(sofa):
    sit = sofa()
    sit.play.sees("Press (X) to roll the dice.")
    sit.play.sees("The stick or the D-pad sets the cursor moving, and (A) stops it.")
    assert not any("M makes a map" in name for name in sit.play.names())
    sit.play.key("space")
    sit.play.sees("Press Enter to roll the dice.")
    sit.play.sees("An arrow key sets the cursor moving")
    sit.play.sees("M makes a map")
    sit.menu("Casino Table")
    sit.play.sees("(A) stakes")
    sit.play.key("1")
    sit.play.sees("A click or Space stakes")


def test_a_race_against_a_chosen_rival(sofa):
    sit = sofa()
    sit.press("LB")
    sit.play.sees("(Y) starts the race  ·  (RB) races on the next map  ·  (Select) leaves  ·  (Start) opens the menu")
    sit.menu("Racer on the left: Easy Bot")
    sit.pick("Hard Bot")
    sit.play.sees("Hard Bot on the left against Peter on the right")
    sit.press("Y", "Start", "Select")
    sit.play.sees("The race was called off.")
    assert sit.highlighted() == []
