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
    six = play.find("Place Bet 6")
    play.click(six)
    play.find("Multiples of $6 are paid in full. With Shift, the exact chip is staked.", "label")
    play.click("Undo")
    play.desk.xdotool("keydown", "shift")
    play.click(six)
    play.desk.xdotool("keyup", "shift")
    play.find("Rounded down, $5 wins $5. Multiples of $6 are paid in full.", "label")
    play.click("Chip of $100", "toggle button")
    play.click("Pass Odds")
    play.sees("Only $25 of that chip could be staked.")
    right_click(play, "Pass Odds: $25. In all: $40.")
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
    play.click("Full Odds")
    play.sees("Pass Odds: $25. Come Odds 6: $25.")
    play.find("Last rolls: 8, 6.")
    until(lambda: (data / "players.txt").read_text().startswith("Peter\t105\t95\n"))
    play.click("Classic Table")
    play.find("Top 5 Winners")
    play.find("$105")


def test_an_evening_by_keys_survives_a_kill(casino, data):
    play = casino()
    play.key("Up", "Return")
    play.sees("Place a bet first.")
    play.key("3", "space", "space", "ctrl+z", "Up", "1", "space")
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


def spots(play):
    return {node.name: node for node in play.find("Casino table", "panel").walk() if node.role == "push button"}


def test_the_classic_panel_leads_to_a_table_whose_odds_appear_when_they_can_be_taken(game):
    play = game("--seed", "3")
    play.click("Casino Table")
    assert len(spots(play)) == 21 and not any("Odds" in name for name in spots(play))
    play.key("space", "Return", "Right")
    assert play.focus().name == "Pass Odds"
    assert play.focus().description.startswith("Wins if 8 comes before 7. Pays 6:5.")
    play.key("1", "space")
    play.sees("Pass Odds: $5.")
    play.key("shift+space")
    play.sees("Pass Odds: $6. Rounded down, $6 wins $7.")
    play.key(*["Return"] * 3)
    play.find("Last rolls: 8, 6, 6, 7 (seven out).")
    play.key("space")
    play.sees("Pass Line: $1.")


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
    again.sees("Have a rematch, or close the match to play on.")
    again.click("Rematch")
    again.find("Round 1 of 1", "label")


def test_a_casino_match_of_an_earlier_release_is_played_out_in_turns(game, data):
    entrants = "".join(f"name-{n}={name}\ngain-{n}=0\nstate-{n}=waiting\n" for n, name in enumerate(["Peter", "Emma"], 1))
    (data / "tables.ini").write_text(f"[Roll & Trace]\nversion=1\n[Match]\ntable=casino\ngames=1\nround=1\nplayers=2\n{entrants}")
    play = game("--seed", "3")
    play.key("space", *["Return"] * 4)
    play.find("Pass the Dice to Emma")
    play.find("Peter", "combo box")
    play.advance(2500)
    play.find("Emma", "combo box")
    play.stop()
    again = game("--seed", "3")
    again.find("Roll for Emma")
    again.key("3", "space", *["Return"] * 4)
    again.find("Peter wins the match!", "label")
    again.click("Rematch")
    again.wait_active("dialog")
    again.key("Return")
    again.sees("Emma, rank 1, $1000 in chips.")


ROSTER = "Ida\t9\t0\nKai\t0\t0\nLou\t5000\t0\n"


def test_three_people_play_a_casino_match_by_keys_through_a_kill(casino, game, data, prefer):
    (data / "players.txt").write_text(ROSTER)
    prefer(**{"game-width": 1024, "game-height": 560})
    play = casino()
    play.key("alt+m")
    play.wait_active("dialog")
    play.key("Return")
    play.find("Choose two to six players.", "label")
    play.key("Down", "space", "Down", "space", "alt+g", "2", "Return")
    play.wait_active()
    play.find("Placing bets for Ida: $1000 left to stake", "label")
    assert not {"Top Up…", "Balance"} & set(play.names())
    play.key("space", "d", "4", "Right", "space")
    play.sees("Not yet on Pass or Don’t Pass: Lou.")
    play.key("Return", "s", "t")
    play.find("Ida, rank 1, $1000 in chips. $150 staked. Ida has the dice.", "toggle button")
    until(lambda: "bets-1=pass:25;pass-odds:125;" in (data / "tables.ini").read_text())
    play.kill()

    again = game("--seed", "3")
    again.find("Game 1 of 2", "label")
    again.find("Last rolls: 8.")
    again.key("Return")
    again.sees("Ida rolled 8. The point is made. Ida wins $175. Kai loses $100. Game 2 of 2.")
    again.key("p", "p", "Up", "Up", "space", "Return", "Return")
    again.sees("Ida wins the match!")
    again.key("Return")
    again.find("Kai, rank 3, $900 in chips.", "toggle button")
    again.fits(1024, 560)
    again.key("alt+r")
    again.find("Kai, rank 1, $1000 in chips. $0 staked.", "toggle button")
    again.stop()
    assert (data / "players.txt").read_text() == ROSTER and not (data / "craps.ini").exists()


def test_one_person_plays_the_computers_by_mouse(casino):
    play = casino()
    play.click("New Match…")
    play.wait_active("dialog")
    for name in "Pass Line Bot", "Don’t Pass Bot", "Long Shot Bot":
        play.click(name, "check box")
    play.click("Start")
    play.wait_active()
    play.click("Pass Line Bot, rank 1, $1000 in chips. $50 staked.", "toggle button")
    field = play.find("Field")
    play.click(field)
    play.find("A bot places its own bets. Choose a person to bet for.", "label")
    play.click("Peter, rank 1, $1000 in chips. $0 staked. Peter has the dice.", "toggle button")
    play.click(field)
    for _ in range(4):
        play.click("Roll the Dice")
    play.sees("Peter rolled 7. Seven out. Pass Line Bot loses $300. Don’t Pass Bot wins $300.")
    play.sees("Pass Line Bot has the dice.")
    play.click("End…")
    play.wait_active("alert")
    play.click("End the Match")
    play.find("$100", "label")


def test_no_chip_covers_the_lettering_of_a_full_table(game, data, prefer, desk):
    """Six players have $1,234 on every spot. That is compared with a table that has only the line bets which make the odds appear."""
    prefer(**{"game-width": 1024, "game-height": 560})
    line = ["pass", "dont-pass", *(f"{side}-{n}" for side in ("come", "dont-come") for n in (4, 5, 6, 8, 9, 10))]
    rest = ["pass-odds", "dont-pass-odds", "come", "dont-come", "field", "any-seven", "any-craps", "two", "three", "eleven", "twelve",
            *(f"hard-{n}" for n in (4, 6, 8, 10)), *(f"{kind}-{n}" for kind in ("place", "come-odds", "dont-come-odds") for n in (4, 5, 6, 8, 9, 10))]

    def picture(*stakes):
        seats = "".join(f"bettor-{n}=person\nname-{n}=P{n}\nchips-{n}=99999\nout-after-{n}=0\nbets-{n}={bets}\n" for n, bets in enumerate(stakes, 1))
        (data / "tables.ini").write_text(f"[Roll & Trace]\nversion=2\n[Casino Match]\ngames=5\ngames-played=0\nrolls=1\npoint=10\nseats=6\nshooter=1\n{seats}")
        play = game()
        play.next_frame()
        boxes = {name.split(",")[0]: node.box for name, node in spots(play).items()}
        pixels = {name: desk.colours(x + 4, y + 4, width - 8, height - 8) for name, (x, y, width, height) in boxes.items()}
        play.stop()
        return pixels

    full = picture(*["".join(f"{bet}:1234;" for bet in line + rest)] * 6)
    bare = picture("".join(f"{bet}:1;" for bet in line), *[""] * 5)
    assert len(full) == 47
    for name, pixels in bare.items():
        if not name.startswith(("Pass Line", "Come ", "Don’t Come ", "Don’t Pass")) or "Odds" in name:
            lettering = [index for index, pixel in enumerate(pixels) if pixel >> 16 > 0x90]
            assert len(lettering) > 10 and all(full[name][index] == pixels[index] for index in lettering), name
            assert full[name] != pixels, name
