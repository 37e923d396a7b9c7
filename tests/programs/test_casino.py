"""The casino table and matches: by command, and in the real window."""
import pytest
from desk import ROOT, until

EVENING = ROOT / "tests/samples/tables/evening.txt"
ROWS = "5\t10\t4\n5\t45\t4\n75\t5\t0\n"


def test_settle_prints_a_row_for_each_roll(command, data, tmp_path):
    assert command("rolltrace", "--settle", EVENING).stdout == ROWS
    assert command("rolltrace", "--settle", "-", stdin="\ufeff" + EVENING.read_text().replace("\n", "\r\n")).stdout == ROWS
    (tmp_path / "bad.txt").write_text(EVENING.read_text() + "bet come 5\nroll 1 1\n")
    refused = command("rolltrace", "--settle", "bad.txt", status=1)
    assert refused.stdout == ROWS and "bad.txt: line 8: come: This bet is made only while there is a point." in refused.stderr
    assert "absent.txt" in command("rolltrace", "--settle", "absent.txt", status=1).stderr
    command("rolltrace", "--settle", "-", "--play", status=2)
    assert list(data.iterdir()) == []


@pytest.fixture
def casino(game):
    """With this seed the dice come 5 and 3, 2 and 4, 5 and 1, 1 and 6."""

    def start(**options):
        play = game("--seed", "3", **options)
        play.key("alt+c", "c")
        play.find("Repeat Last Bets")
        return play

    return start


def right_click(play, name):
    x, y, width, height = play.find(name, "push button").box
    play.desk.xdotool("mousemove", x + width // 2, y + height // 2, "click", 3)


def test_an_evening_by_mouse(casino, data):
    play = casino()
    play.click("Come, closed")
    play.find("This bet is made only while there is a point.", "label")
    play.click("Pass Line")
    play.sees("Pays 1:1. The house’s edge is 1.41 %.")
    play.sees("7: +$5. 11: +$5. 12: −$5. On average these bets cost $0.07.")
    play.click("Roll the Dice")
    play.sees("The point is 8.")
    play.click("Come")
    right_click(play, "Pass Line, $5 staked")
    until(lambda: play.focus().name == "This bet has its number, and stays until it is settled.")
    play.click("Place Bet 6")
    play.find("Rounded down, $5 wins $5. Multiples of $6 are paid in full.", "label")
    play.click("Chip of $100", "toggle button")
    play.click("Pass Odds")
    play.sees("Only $25 of that chip could be staked.")
    right_click(play, "Pass Odds: $25. In all: $40. ")
    play.sees("Pass Odds: $0.")
    play.click("Roll the Dice")
    play.sees("Come now plays on 6. Place Bet 6 wins $5.")
    play.find("Come 6, $5 staked")
    play.click("Repeat Last Bets")
    play.find("Come, $5 staked")
    play.click("Clear")
    play.find("Place Bet 6")
    play.click("Undo")
    play.find("Place Bet 6, $5 staked")
    until(lambda: (data / "players.txt").read_text().startswith("Peter\t105\t95\n"))
    play.click("Classic Table")
    play.find("Top 5 Winners")
    play.find("$105")


def test_an_evening_by_keys_survives_a_kill(casino, data):
    play = casino()
    play.key("Up", "Return")
    play.sees("Place a bet first.")
    play.key("3", "space", "space", "ctrl+z", "Up", "Up", "1", "space")
    assert play.focus().name.startswith("Field: $1. In all: $26.")
    play.key("Return")
    play.sees("Peter rolled 8 and lost $1. Pass Line now plays on 8. Field loses $1. The point is 8.")
    play.key("o")
    assert play.focus().name.startswith("What the next roll would bring: 7: −$25. 8: +$25.")
    until(lambda: "point=8\nbets=pass:25;\n" in (data / "tables.ini").read_text())
    play.kill()
    again = casino()
    again.find("Pass Line, $25 staked")
    again.key("r")
    again.find("Field, $1 staked")
    again.key("q")
    again.find("Trace a Map")


def test_a_screen_reader_finds_every_spot_and_its_terms(casino):
    play = casino()
    spots = [node for node in play.find("Casino table", "panel").children() if node.role == "push button"]
    assert len({spot.name for spot in spots}) == 47
    play.key("Right")
    assert play.focus().name == "Pass Odds, closed"
    assert play.focus().description.startswith("Odds add to the bet beside them, once that plays on a number. Wins if the point comes before a 7.")


def test_each_press_is_one_roll_whatever_the_animation(casino, data):
    play = casino(animations=True)
    play.key("space", *["Return"] * 4)
    play.advance(1000)
    play.sees("Peter rolled 7 and lost $5.")
    play.stop()
    assert (data / "players.txt").read_text().startswith("Peter\t95\t85\n")


def test_bets_that_the_balance_no_longer_covers_come_down(casino, data):
    play = casino()
    play.key("3", "space", "Up")
    play.find("Pass Line, $25 staked")
    (data / "players.txt").write_text("Peter\t24\t0\n")
    play.sees("Peter had $25 staked at the casino table")
    play.find("Pass Line")


def set_up_match(play, *keys):
    play.key("alt+c", "m")
    play.wait_active("dialog")
    play.key("Return")
    play.find("Choose two to ten players.", "label")
    play.key("Down", "space", "Down", "space", "alt+g", "1", *keys, "Return")
    play.wait_active()


def test_a_classic_match_survives_quitting_and_has_a_winner(game, data):
    (data / "players.txt").write_text("Ida\t9\t0\nKai\t0\t0\nLou\t9\t0\n")
    play = game("--seed", "3")
    set_up_match(play)
    play.find("Ida has the dice.", "label")
    play.key(*["Return"] * 4)
    play.sees("Ida loses the game.")
    play.find("Kai", "combo box")
    play.sees("Kai has no money left")
    play.click("Drop Out…")
    play.wait_active("alert")
    play.key("Return")
    play.find("Roll for Lou")
    play.stop()

    again = game("--seed", "3")
    again.find("Lou has the dice.", "label")
    again.key("alt+c", "2")
    until(lambda: again.find("Top 5 by Balance", "table").has("focused"))
    again.key(*["Return"] * 4)
    again.find("Tied: one more round", "label")
    while not any("wins the match!" in name for name in again.names()):
        again.key("Return")
    again.key("Return")
    again.sees("The match is over. Have a rematch")
    again.click("Rematch")
    again.find("Round 1 of 1", "label")


def test_at_the_casino_table_the_dice_pass_after_a_look_at_the_result(casino, game):
    play = casino()
    set_up_match(play)
    play.key("space", *["Return"] * 4)
    play.find("Pass the Dice to Emma")
    play.find("Peter", "combo box")
    play.advance(2500)
    play.find("Emma", "combo box")
    play.stop()
    again = game()
    again.find("Repeat Last Bets")
    again.find("Roll for Emma")
