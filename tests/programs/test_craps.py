"""Craps in the real window."""
import re

from desk import until


def rolls_saved(data):
    return sum(int(count) for line in re.findall(r"^sums=(.*);", (data / "craps.ini").read_text(), re.M) for count in line.split(";"))


def play_a_game(play):
    while True:
        play.key("Return")
        if ending := next((name for name in play.names() if re.fullmatch(r"You (win|lose) the game\. Your current balance is \$\d+\.", name)), None):
            return ending


def test_a_top_up_and_a_game_reach_players_txt(game, data):
    play = game("--seed", "3")
    play.key("alt+c", "0")
    play.wait_active("dialog")
    play.type("2.50\n")
    play.sees("“2.50” has cents")
    assert not (data / "players.txt").exists()
    play.type("25\n")
    play.wait_active()
    until(lambda: (data / "players.txt").read_text().startswith("Peter\t125\t90\nEmma\t150\t0\n"))
    ending = play_a_game(play)
    change = 10 if "win" in ending else -1
    assert ending.endswith(f"${125 + change}.")
    until(lambda: (data / "players.txt").read_text().startswith(f"Peter\t{125 + change}\t{90 + change}\n"))
    play.sees("Play again?")


def test_each_fresh_press_is_one_roll_whatever_the_animation(game, data, desk):
    play = game(animations=True)
    play.key(*["Return"] * 5)
    play.hold("Return")
    desk.xdotool("keyup", "Return")
    play.advance(1000)
    play.sees("The values of the dice")
    play.stop()
    assert rolls_saved(data) == 6


def test_an_enter_held_in_a_dialog_or_a_menu_does_not_roll(game, data, desk):
    play = game()
    play.key("alt+c", "0")
    play.wait_active("dialog")
    play.type("5")
    desk.xdotool("keydown", "Return")
    play.sees("$105")
    play.wait_active()
    play.hold("Return")
    desk.xdotool("keyup", "Return")
    play.key("alt+v")
    play.find("Dark", "radio menu item")
    play.hold("Return")
    desk.xdotool("keyup", "Return")
    play.key("Return")
    play.stop()
    assert rolls_saved(data) == 1


def test_the_point_and_the_player_survive_quitting(game, data):
    play = game("--seed", "3")
    play.key("alt+c", "1")
    play.find("Emma", "menu item")
    play.key("Down", "Return")
    play.find("Emma", "combo box")
    play.key("Return")
    play.sees("Your point is 8.")
    play.key("alt+c", "4")
    assert play.ended() == 0
    again = game()
    again.find("Emma", "combo box")
    again.sees("Roll 8 again before a 7: 45.5 % to win")


def test_a_broke_player_is_offered_a_top_up(game, data):
    (data / "players.txt").write_text("<b>R&D%s_\t0\t-4\n")
    play = game()
    play.sees("<b>R&D%s_ has no money left")
    play.key("Return")
    play.wait_active("dialog")
    assert play.focus().text == ""
    play.key("Return")
    play.sees("Enter whole dollars")
    play.key("Escape")
    play.wait_active()
    assert not (data / "craps.ini").exists()
    assert {node.role for node in play.nodes() if node.name == "<b>R&D%s_"} >= {"combo box", "table cell"}
    play.click("Top Up Balance…")
    play.wait_active("dialog")
    play.click("$100")
    play.click("Top Up")
    play.find("Roll the Dice")
    play.find("$100", "label")


def test_an_empty_roster_can_be_restored(game, data):
    (data / "players.txt").write_text("")
    game().click("Restore the Ten Players")
    until(lambda: len((data / "players.txt").read_text().splitlines()) == 10)


def test_the_menu_gives_the_lists_the_focus(game):
    play = game()
    for digit, name in ("2", "Top 5 by Balance"), ("3", "Top 5 Winners"):
        play.key("alt+c", digit)
        until(lambda: play.find(name, "table").has("focused"))
    play.key("Escape")
    assert play.focus().role == "drawing area"


def test_enter_and_r_work_from_the_lists(game):
    play = game("--play", "--seed", "3")
    play.steer("RR")
    play.key("alt+c", "2")
    until(lambda: play.find("Top 5 by Balance", "table").has("focused"))
    play.key("Return")
    play.sees("Your point is 8.")
    play.sees("2 / 31")
    play.key("alt+c", "3")
    until(lambda: play.find("Top 5 Winners", "table").has("focused"))
    play.key("r")
    play.sees("0 / 31")


def test_the_balance_graph_is_blank_until_it_has_a_line(game, desk):
    play = game()
    until(lambda: len(set(desk.colours(*play.find("Graph of the balance").box))) == 1)
    play_a_game(play)
    until(lambda: len(set(desk.colours(*play.find("Graph of the balance").box))) > 1)


def test_players_are_renamed_reset_and_added(game, data):
    (data / "players.txt").write_text("Ida\t5\t7\nKai\t1\t1\n")
    play = game("--seed", "3")
    play.key("Return", "alt+g", "p")
    play.wait_active("dialog")
    play.click("Ida: Rename…")
    play.wait_active("alert")
    play.type("KAI\n")
    play.sees("The name Kai is taken.")
    play.type("Eva\n")
    play.wait_active("dialog")
    for button, roster in ("Eva: Reset", "Eva\t100\t0\nKai\t1\t1\n"), ("Undo Reset", "Eva\t5\t7\nKai\t1\t1\n"):
        play.click(button)
        until(lambda: (data / "players.txt").read_text() == roster)
    play.key("alt+a")
    play.wait_active("alert")
    play.type("Leo\n")
    until(lambda: (data / "players.txt").read_text().endswith("Leo\t100\t0\n"))
    play.wait_active("dialog")
    play.click("Close")
    play.wait_active()
    play.click("Leo", "combo box")
    play.click("Eva", "menu item")
    play.sees("Your point is 8.")
    play.menu("Game", "Statistics")
    play.sees("Sum 8: 1 rolled")


def test_the_felt_keeps_its_size_and_the_result_waits_while_the_dice_are_in_the_air(game):
    """With this seed the dice come 8, 6, 6 and 7, which loses."""
    play = game("--seed", "3", animations=True)
    balance, words = play.find("$100", "label"), play.find("7 or 11 wins $10; 2, 3 or 12 loses $1.")
    felt = play.find("A new game: 49.3 % to win")
    for _ in range(4):
        play.next_frame()
        before = felt.box
        play.key("Return")
        play.next_frame()
        assert (words.name, balance.name, felt.box) == ("Rolling…", "$100", before)
        play.advance(1000)
        until(lambda: words.name.startswith("The values of the dice"))
    assert balance.name == "$99"


def test_a_long_roster_is_listed_whole_by_key_and_by_mouse(game, data):
    (data / "players.txt").write_text("".join(f"p{number}\t100\t{number}\n" for number in range(40)))
    play = game()
    play.key("Tab", "Tab", "Down")
    play.find("p1", "combo box")
    play.stop()
    again = game()
    again.click("p1", "combo box")
    again.find("p2", "menu item")
    again.key("End", "Up", "Return")
    again.find("p39", "combo box")


def test_a_long_roster_is_not_listed_before_it_is_wanted(game, data):
    (data / "players.txt").write_text("".join(f"p{number}\t100\t{number}\n" for number in range(40)))
    play = game()
    (menu,) = play.find("p0", "combo box").children()
    assert [item.name for item in menu.children()] == ["p0", "New Player…"]
    play.key("Tab", "Tab", "space")
    play.find("p2", "menu item")
    play.key("Down", "Down", "Return")
    play.find("p2", "combo box")
