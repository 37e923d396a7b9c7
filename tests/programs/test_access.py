"""Both programs as a screen reader and a keyboard meet them, and the themes."""
import re
import signal

import pytest
from desk import ARROWS, ROOT, until
from gi.repository import GLib
from outside import copy_image

CONTROLS = {"push button", "toggle button", "check box", "combo box", "text", "spin button", "slider", "table", "list item", "list box", "drawing area", "progress bar", "menu", "menu item"}
HEBREW = {"LANGUAGE": "he"}


def unnamed(program):
    def parts_of(node):
        # A dropdown's inner button has no name of its own: a reader is given the dropdown.
        yield node
        for child in node.children() if node.role != "combo box" else []:
            if child.has("showing"):
                yield from parts_of(child)

    def labelled(node):
        return node.name or (node.role == "list item" and any(child.name for child in node.children())) or any(kind == 2 for kind, _ in node.ask("Accessible.GetRelationSet"))

    return [node.role for node in parts_of(program.root) if node.role in CONTROLS and not labelled(node)]


def test_a_roll_and_the_score_are_spoken(game, desk):
    spoken = []
    desk.call("org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry.RegisterEvent", "(s)", "object:property-change:accessible-name")
    play = game("--play", "--seed", "3", animations=True)
    canvas = play.focus()
    listener = desk.bus.signal_subscribe(canvas.owner, "org.a11y.atspi.Event.Object", "PropertyChange", canvas.path, None, 0, lambda *signal: spoken.append(signal[5][3]))

    def heard(text):
        while GLib.MainContext.default().iteration(False):
            pass
        return any(text in words for words in spoken)

    play.key("Return")
    play.advance(1000)
    until(lambda: heard("The values of the dice are 5 and 3, whose sum is 8. Your point is 8."))
    play.key("Right")
    until(lambda: heard("Untraced: right. Traced: left. Column 5, row 4. Score 106.3."))
    desk.bus.signal_unsubscribe(listener)


def test_every_paragraph_of_the_help_is_reached_by_the_arrow_keys(game):
    play = game()
    play.key("F1")
    play.wait_active("dialog")
    read = []
    for _ in play.find(None, "list box").children():
        read.append(play.focus().children()[0].name)
        play.key("Down")
    assert read[0] == "Craps" and read[-1].startswith("To trace by ear, choose Step speed") and len(set(read)) == len(read)


def test_each_event_is_spoken_with_its_news_first(game, data):
    (data / "trace.txt").write_text("##\n")
    play = game()
    for keys, start, end in ((["ctrl+b"], "Peter has a balance of $100", "+$90."),
                             (["t"], "Home Map. Your turn, Peter. Untraced: right.", "Score 150.0."),
                             (["Right"], "Perfect, non-stop.", "Enter accepts."),
                             (["Return"], "R restarts.", "Q goes back.")):
        play.advance(1000)
        play.key(*keys)
        until(lambda: play.focus().name.startswith(start) and play.focus().name.endswith(end), start)
    play.advance(1000)
    play.key("r", "ctrl+r")
    until(lambda: play.focus().name.startswith("A race on Home Map: Easy Bot on the left against Peter on the right."))
    play.key("q")
    until(lambda: play.focus().name.startswith("Home Map. Your turn, Peter."))
    play.key("alt+c", "c")
    spot = play.find("Pass Line")
    play.key("space", "c")
    until(lambda: spot.name == "Pass Line: $0. In all: $0.")


@pytest.mark.parametrize("button", ["Clear", "Undo"])
def test_a_button_that_disables_itself_is_still_heard(game, button):
    play = game()
    play.key("alt+c", "c")
    play.find("Pass Line")
    play.key("space")
    until(lambda: play.key("Tab") or play.focus().name == button, button)
    play.key("space")
    until(lambda: play.focus().name == "Pass Line: $0. In all: $0.")


def test_the_square_can_be_traced_blind(game, data):
    play = game()
    play.sees("To trace by ear, choose Step speed")
    play.key("alt+s", "s", "s")
    play.find("Step", "label")
    play.sees("At Step speed, each arrow key moves one cell.")
    play.key("t")
    canvas = play.focus()
    while way := re.search(r"Untraced: (\w+)", canvas.name):
        play.key(ARROWS[way[1][0].upper()])
    assert play.focus().name.startswith("Perfect, at par. Peter: 200.0 in 31 moves and 0.0\xa0s. 3 stars of 3. A new personal best! No. 1 on this map.")
    until(lambda: "speed=step\nplayer=Peter\nhandle=PET\nscore=200.0\nmoves=31\n" in (data / "records.ini").read_text())


def test_every_control_in_the_game_has_a_name(game, data):
    (data / "players.txt").write_text("Title\nIda 1 1\nKai 2 3\n")
    (data / "trace.txt").write_text("##\n")
    play = game()
    assert unnamed(play) == []
    play.key("t", "Right")
    play.click("More", "toggle button")
    assert unnamed(play) == []
    for keys in ["alt+c", "0"], ["alt+g", "p"], ["alt+g", "s"], ["ctrl+t"], ["ctrl+m"], ["ctrl+shift+d"], ["ctrl+k"], ["F1"], ["alt+h", "a"]:
        play.advance(1000)
        play.key(*keys)
        play.wait_active("dialog")
        assert until(lambda: [unnamed(play)]) == [[]], keys
        play.key("Escape")
        play.wait_active()
    for keys in ["alt+s", "u", "p"], ["alt+v", "s"], ["ctrl+r"]:
        play.key(*keys)
        assert until(lambda: [unnamed(play)]) == [[]], keys
    play.sees("Leave the Race")


def test_every_control_in_the_editor_has_a_name(editor, desk):
    edit = editor("--new")
    edit.steer("R")
    for keys in ["space"], ["t"], ["Escape", "F5"]:
        edit.key(*keys)
        assert unnamed(edit) == []
    edit.key("F5")
    copy_image(desk, ROOT / "data/icons/org.rolltrace.Editor.png")
    for keys in ["alt+e", "s"], ["ctrl+m"], ["ctrl+v"]:
        edit.key(*keys)
        edit.wait_active("dialog")
        assert unnamed(edit) == [], keys
        edit.key("Escape")
        edit.wait_active()


def test_tab_reaches_every_control_and_they_take_their_keys(game):
    play = game("--play")
    reached = []
    for _ in range(11):
        play.key("Tab")
        reached.append(next((node.name for node in play.nodes() if node.has("focused")), "the dropdown"))
    assert {"Casino Table", "Top Up…", "Roll the Dice", "Top 5 by Balance", "Top 5 Winners", "Maps", "Records", "Race", "Restart"} < set(reached)
    play.key("Tab", "Tab", "Down")
    play.find("Emma", "combo box")
    play.key("Tab", "Tab", "space")
    play.sees("The values of the dice")


def red_at(desk, x, y):
    return desk.colours(x, y, 1, 1)[0] >> 16


def brightness(desk, program):
    x, y, _, height = program.active().box
    return red_at(desk, x + 6, y + height // 2)


def test_right_to_left_mirrors_neither_board_nor_arrows(game, desk, data):
    (data / "trace.txt").write_text("#" * 12 + "\n")
    play = game("--play", env=HEBREW)
    canvas = play.focus()
    until(lambda: play.find("Craps", "label").box[0] > canvas.box[0])
    play.steer("RRRRR")
    x, y, width, height = canvas.box
    traced, untraced = x + width * 3 // 10, x + width * 7 // 10
    until(lambda: red_at(desk, traced, y + height // 2) == 0x35 and red_at(desk, untraced, y + height // 2) == 0x55)


def test_right_to_left_keeps_each_racer_on_their_side(game):
    play = game(env={"LANGUAGE": "ar"})
    play.key("ctrl+r")
    until(lambda: play.find("Easy Bot", "combo box").box[0] < play.find("Peter", "combo box").box[0])
    assert play.find("Start").box[0] > play.find("Leave the Race").box[0]
    play.key("ctrl+k")
    until(lambda: play.find("Racer on the left", "label").box[0] < play.find("Racer on the right", "label").box[0])


def test_right_to_left_keeps_the_sign_before_the_amount(game):
    play = game("--seed", "3", env=HEBREW)
    play.key("Return")
    gain = play.find("\u200e+$90", "label")
    places = [gain.desk.call(gain.owner, gain.path, "org.a11y.atspi.Text.GetCharacterExtents", "(iu)", offset, 0)[0] for offset in range(1, 5)]
    assert places == sorted(set(places))


def test_right_to_left_does_not_shrink_an_amount_that_fits(game, data):
    (data / "players.txt").write_text("Ida\t12345678\t123456\n")
    play = game("--seed", "3")
    height = play.find("$12345678", "label").box[3]
    play.stop()
    play = game("--seed", "3", env=HEBREW)
    play.key("Return")
    balance = play.find("\u200e$12345678", "label")
    until(lambda: balance.box[0] > play.focus().box[0])
    play.key("Return")
    assert balance.box[3] == height


def test_the_theme_follows_the_desktop_until_one_is_chosen(game, desk):
    play = game()
    until(lambda: brightness(desk, play) > 200)
    portal = "org.freedesktop.portal.Desktop"
    desk.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.RequestName", "(su)", portal, 0)
    try:
        desk.bus.emit_signal(None, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "SettingChanged",
                             GLib.Variant("(ssv)", ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 1))))
        until(lambda: brightness(desk, play) < 80)
    finally:
        desk.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ReleaseName", "(s)", portal)
    play.menu("View", "Light")
    until(lambda: brightness(desk, play) > 200)
    play.key("ctrl+question")
    play.sees("Return to the board")
    play.key("Escape")
    until(lambda: "Return to the board" not in play.names())
    play.menu("View", "Dark")
    until(lambda: brightness(desk, play) < 80)
    play.stop()
    again = game()
    until(lambda: brightness(desk, again) < 80)


@pytest.mark.parametrize("settings, choice, dark", [
    ("gtk-theme-name=Blackbird", "system", True), ("gtk-theme-name=Arc-Darker", "system", False),
    ("gtk-theme-name=HighContrast\ngtk-application-prefer-dark-theme=1", "system", True), ("gtk-theme-name=Blackbird", "contrast", True)])
def test_the_window_and_your_row_are_as_dark_as_the_theme(game, desk, prefer, settings, choice, dark):
    prefer(theme=choice)
    play = game(settings=settings)
    x, y, _, _ = play.find("Peter", "table cell").box
    until(lambda: (brightness(desk, play) < 100) == dark and red_at(desk, x - 2, y + 1) == (0x27 if dark else 0xe4))


def test_quick_typing_reaches_the_search_of_the_shortcuts_whole(game, desk):
    play = game(animations=True)
    play.key("ctrl+question")
    play.sees("Return to the board")
    play.process.send_signal(signal.SIGSTOP)
    desk.xdotool("type", "hint")
    play.process.send_signal(signal.SIGCONT)
    until(lambda: play.find(None, "text").text == "hint")
