"""Craps in the real window."""
import re

from desk import until


def colours_in(desk, box):
    script = ("import gi; gi.require_version('Gdk', '3.0'); from gi.repository import Gdk; Gdk.init([]); "
              f"shot = Gdk.pixbuf_get_from_window(Gdk.get_default_root_window(), *{tuple(box)}).add_alpha(False, 0, 0, 0); "
              "print(*set(memoryview(shot.get_pixels()).cast('I')))")
    return desk.run("/usr/bin/python3", "-c", script).split()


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
    desk.xdotool("keydown", "Return", "sleep", 1, "keyup", "Return")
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
    desk.xdotool("sleep", 1.5, "keyup", "Return")
    play.key("alt+v")
    play.find("Dark", "radio menu item")
    desk.xdotool("keydown", "Return", "sleep", 1.5, "keyup", "Return")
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
    until(lambda: len(colours_in(desk, play.find("Graph of the balance").box)) == 1)
    play_a_game(play)
    until(lambda: len(colours_in(desk, play.find("Graph of the balance").box)) > 1)


def test_players_are_renamed_reset_and_added(game, data):
    (data / "players.txt").write_text("Ida\t5\t7\nKai\t1\t1\n")
    play = game("--seed", "3")
    play.key("Return", "alt+g", "p")
    play.wait_active("dialog")
    play.key("alt+n")
    play.type("KAI\n")
    play.sees("The name Kai is taken.")
    play.key("ctrl+a")
    play.type("Eva\n")
    for button, roster in ("Reset", "Eva\t100\t0\nKai\t1\t1\n"), ("Undo Reset", "Eva\t5\t7\nKai\t1\t1\n"):
        play.click(button)
        until(lambda: (data / "players.txt").read_text() == roster)
    play.key("alt+n")
    play.type("Leo")
    play.click("Add")
    until(lambda: (data / "players.txt").read_text().endswith("Leo\t100\t0\n"))
    play.click("Close")
    play.wait_active()
    play.sees("Your point is 8.")
    play.menu("Game", "Statistics")
    play.sees("Sum 8: 1 rolled")


def test_the_result_is_not_shown_while_the_dice_are_in_the_air(game):
    play = game("--seed", "3", animations=True)
    balance, words = play.find("$100", "label"), play.find("7 or 11 wins at once; 2, 3 or 12 loses.")

    def caught_a_payout_in_the_air():
        before = balance.name
        play.key("Return")
        during, rolling = balance.name, words.name == "Rolling…"
        assert during == before or not rolling
        until(lambda: words.name != "Rolling…")
        return rolling and balance.name != before

    until(caught_a_payout_in_the_air)


def test_the_felt_keeps_its_size_while_the_dice_are_in_the_air(game, desk):
    play = game("--seed", "3", animations=True)
    words = play.find("7 or 11 wins at once; 2, 3 or 12 loses.")
    felt = play.find("A new game: 49.3 % to win")
    play.key("Return")
    play.sees("The values of the dice")

    def kept_it_through_a_roll():
        before = felt.box
        desk.xdotool("key", "Return", "sleep", 0.1)
        during, rolling = felt.box, words.name == "Rolling…"
        play.sync()
        until(lambda: words.name != "Rolling…")
        return rolling and during == before

    until(kept_it_through_a_roll)


def test_a_long_roster_is_listed_whole_by_key_and_by_mouse(game, data):
    (data / "players.txt").write_text("".join(f"p{number}\t100\t{number}\n" for number in range(40)))
    play = game()
    play.key("Tab", "Down")
    play.find("p1", "combo box")
    play.stop()
    again = game()
    again.click("p1", "combo box")
    again.find("p2", "menu item")
    again.key("End", "Return")
    again.find("p39", "combo box")


def test_a_long_roster_is_not_listed_before_it_is_wanted(game, data):
    (data / "players.txt").write_text("".join(f"p{number}\t100\t{number}\n" for number in range(40)))
    play = game()
    (menu,) = play.find("p0", "combo box").children()
    assert [item.name for item in menu.children()] == ["p0"]
    play.key("Tab", "space")
    play.find("p2", "menu item")
    play.key("Down", "Down", "Return")
    play.find("p2", "combo box")
