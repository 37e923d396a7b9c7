"""Daily and random maps, the library, challenges and packs, in the real windows."""
import datetime
import shutil
import signal
import subprocess
import zipfile

import pytest
from desk import BUILD, ROOT, Windows, until
from outside import clipboard, copy, drop
from Xlib import X

SENT = ROOT / "tests/samples/sent"
STEPS = "RRRDDRRRDDRRRDDRRR"


@pytest.fixture
def route(command):
    return lambda name: command("rolltrace-editor", "--check", name).stdout.split("route: ")[1].strip()


@pytest.fixture
def noon():
    """A time zone in which it is about noon, so that no midnight falls in a test; and its date."""
    now = datetime.datetime.now(datetime.timezone.utc)
    return {"TZ": f"NOON{now.hour - 12:+d}"}, now.date()


def own_maps(data):
    return sorted(str(path.relative_to(data / "maps"))[:-4] for path in data.glob("maps/**/*.txt"))


def has_maps(data, *titles):
    until(lambda: own_maps(data) == list(titles), titles)


def open_gallery(play):
    play.click("Maps")
    play.wait_active("dialog")


def rests_on(play, title):
    until(lambda: play.focus().name.startswith(title + ","), title)


def test_the_second_to_finish_todays_map_learns_who_is_ahead(game, route, noon):
    zone, today = noon
    moves = route(f"daily:{today}")
    play = game("daily:", env=zone)
    play.steer(moves)
    assert play.find("Peter has a streak of 1 day.", "label")
    play.advance(1000)
    play.click("Peter", "combo box")
    play.click("Richard", "menu item")
    play.click("Restart")
    play.sees("Your turn, Richard")
    play.steer(moves[0] + dict(zip("UDLR", "DURL"))[moves[0]] + moves)
    play.find("Richard has a streak of 1 day. Peter has the day’s best run.", "label")


def test_todays_map_starts_a_streak_and_the_calendar_plays_earlier_days(game, desk, route, noon):
    zone, today = noon
    play = game(env=zone)
    assert not any(name.startswith("Continue") for name in play.names())
    play.click("Today’s Map")
    play.steer(route(f"daily:{today}"))
    play.sees("Peter has a streak of 1 day.")
    play.advance(1000)
    play.key("ctrl+c")
    day, run, code = clipboard(desk).split("\n")
    assert day == f"{today:%A, %-d %B %Y} · ★★★ · 1 try · 1 day in a row"
    assert run.startswith("Peter (PET): 200.0 in ") and run.endswith("and match it!") and code.startswith("`rolltrace:") and code.endswith("`")
    play.click("Calendar…")
    play.wait_active("dialog")
    play.find("★★★", "table cell")
    play.key("Right", "Down", "Next")
    until(lambda: play.focus().name == f"{today:%A, %-d %B %Y}, finished on the day, 3 stars")
    play.key("Prior", "Up", "Left")
    earlier = today.replace(day=1) - datetime.timedelta(9)
    until(lambda: "★★★" not in play.names())
    play.key("Return")
    play.wait_active()
    play.find(f"{earlier:%A, %-d %B %Y}", "label")
    play.steer(route(f"daily:{earlier}"))
    play.sees("Only today’s map counts for your streak.")
    play.click("Calendar…")
    play.find("☆☆☆", "table cell")
    play.stop()
    again = game(env=zone)
    again.sees("Today’s Map ✓")
    again.sees("Peter has 6 stars · a streak of 1 day")
    open_gallery(again)
    again.find("Peter has 6 stars")


def test_a_key_gives_another_random_map_which_can_be_kept(game, data):
    play = game()
    play.menu("Sketch", "Random Map", "Hard")
    first = play.sees("Hard Map ")
    play.sees("X gives another map")
    play.key("x")
    second = until(lambda: (title := play.sees("Hard Map ")) != first and title)
    play.click("Keep")
    has_maps(data, second)
    until(lambda: "Keep" not in play.names())


def test_the_card_marks_a_chapters_end_and_offers_a_slower_speed(game, route):
    play = game("bundled:hat")
    play.steer(route("bundled:hat"))
    play.sees("That ends the chapter “1. First Lines”. You have 3 of 36 stars there. Next comes “2. Forks and Loops”.")
    play.click("Next Map")
    for _ in range(2):
        assert "Try Relaxed Speed" not in play.names()
        play.advance(1000)
        play.key("r", "Down", "q")
    play.click("Try Relaxed Speed")
    play.sees("Ladder · Relaxed")
    play.stop()
    again = game()
    again.click("Continue: Ladder")
    open_gallery(again)
    rests_on(again, "Ladder")
    again.find("Peter has 3 stars")


def test_the_library_by_keys_alone(game, data):
    play = game()
    play.key("ctrl+m")
    play.wait_active("dialog")
    play.type("cast")
    play.key("Down", "ctrl+d")
    has_maps(data, "Castle")
    play.sees("“Castle” is in “My Maps”.")
    play.key("Escape", "F2")
    play.find("Rename", "push button")
    play.type("../x\n")
    play.sees("has a slash in it")
    play.type("<b>Fort & Co\n")
    rests_on(play, "<b>Fort & Co")
    play.key("ctrl+m")
    play.find("Move", "push button")
    play.type("Walls\n")
    has_maps(data, "Walls/<b>Fort & Co")
    play.sees("is in “Walls”")
    until(lambda: play.active().name.startswith("Maps"))
    play.key("Delete")
    play.sees("Deleted “<b>Fort & Co”.")
    assert own_maps(data) == []
    play.key("ctrl+z")
    rests_on(play, "<b>Fort & Co")
    play.key("Return")
    play.wait_active()
    play.find("<b>Fort & Co", "label")


def test_the_gallery_follows_the_folder(game, data):
    play = game()
    open_gallery(play)
    play.type("new")
    play.sees("No map has those words")
    (data / "maps/Zoo").mkdir(parents=True)
    (data / "maps/Zoo/New.txt").write_text("###\n")
    play.sees("New, Par 2,")
    (data / "maps/Zoo/New.txt").write_text("#####\n")
    play.sees("New, Par 4,")
    shutil.rmtree(data / "maps")
    play.sees("No map has those words")


def test_a_bundled_map_is_edited_as_a_copy(game, desk, data, command):
    play = game()
    open_gallery(play)
    play.click("More for Steps")
    play.menu("Edit Map")
    edit = Windows(desk, until(lambda: desk.pid_of("org.rolltrace.Editor")))
    edit.sees("Very easy")
    edit.key("ctrl+s")
    has_maps(data, "Steps")
    bundled = [line.split() for line in command("rolltrace-editor", "--export", "-", "bundled:steps").stdout.splitlines()]
    assert (data / "maps/Steps.txt").read_text() == "".join(f"{int(x) + 17} {int(y) + 12}\n" for x, y in bundled)
    play.stop()
    edit.key("q")
    assert desk.orphan_ended(edit.pid) == 0


def test_five_maps_go_to_another_home_by_mouse_and_are_played_in_order(game, data, tmp_path):
    titles = ["1 Dot", "2 Dash", "3 Rod", "10 Pole", "Last"]
    (data / "maps/Class 3").mkdir(parents=True)
    for length, title in enumerate(titles, 2):
        (data / f"maps/Class 3/{title}.txt").write_text("#" * length)
    teacher = game()
    open_gallery(teacher)
    teacher.click("Class 3", "table cell")
    teacher.click("Export as a Pack…")
    teacher.wait_active("file chooser")
    teacher.click("Save")
    teacher.sees("Packed 5 maps into “Class 3.rtpack”")
    teacher.stop()

    (tmp_path / "pupil").mkdir()
    shutil.move(tmp_path / "Class 3.rtpack", tmp_path / "pupil")
    pupil = game(env={"HOME": str(tmp_path / "pupil")})
    pupil.menu("Sketch", "Share and Open", "Open a Map, Pack or Image…")
    pupil.wait_active("file chooser")
    pupil.click("Class 3.rtpack", "table cell")
    pupil.click("Open")
    pupil.sees("Added 5 maps")
    pupil.wait_active()
    for moves, title in enumerate(titles, 1):
        pupil.find(title, "label")
        pupil.steer("R" * moves)
        pupil.sees("3 stars of 3")
        if title != "Last":
            pupil.click("Next Map")
    pupil.sees("That was the last map of “Class 3”. You have 15 of 15 stars there.")


def test_a_challenge_goes_there_and_back_by_mouse(game, desk, tmp_path):
    def send(play):
        play.click("More", "toggle button")
        play.click("Copy Challenge")
        play.sees("Copied ✓")
        message = clipboard(desk)
        play.stop()
        return message

    def receive(message, **options):
        copy(desk, "On Monday you wrote:\n" + "".join(f"> {message[at:at + 60]}\n" for at in range(0, len(message), 60)) + "Good luck")
        play = game(**options)
        play.menu("Sketch", "Share and Open", "Paste Challenge")
        return play

    sender = game("bundled:steps")
    sender.steer("RL" + STEPS)
    message = send(sender)
    assert message.startswith("Peter (PET) traced “Steps”: 200.0 in 20 moves and 3.8\xa0s. Paste this into Roll & Trace and beat it!")
    friends = tmp_path / "friend/.local/share/rolltrace"
    friends.mkdir(parents=True)
    (friends / "players.txt").write_text("Ida 5 0\n")
    friend = receive(message.split("\n")[1], env={"HOME": str(tmp_path / "friend")})
    friend.sees("Beat PET: 200.0 in 20 moves")
    friend.steer(STEPS)
    friend.sees("Ida wins the challenge!")
    sender = receive(send(friend).split("\n")[1])
    sender.sees("Match IDA: 200.0 in 18 moves")
    sender.steer("RL" + STEPS)
    sender.sees("IDA wins the challenge!")


def test_a_link_reaches_the_running_game_which_refuses_a_cut_one(game, desk, tmp_path):
    play = game()
    code = (SENT / "1.message").read_text().split()[-1]
    for link, words in (code[:-3], "This code is cut short"), (code, "Beat PET"):
        subprocess.run([BUILD / "rolltrace", "--from-desktop", link], cwd=tmp_path, env=desk.env, check=True, timeout=60)
        play.sees(words)


def test_dropped_packs_folders_and_maps_are_added(game, desk, data, tmp_path):
    (tmp_path / "Zoo").mkdir()
    for name in "Zoo/Ant.txt", "b.txt", "c.txt":
        (tmp_path / name).write_text("###\n")
    play = game()
    drop(desk, SENT / "1.rtpack")
    play.find("1 Steps", "label")
    drop(desk, tmp_path / "Zoo", tmp_path / "b.txt", tmp_path / "c.txt")
    play.sees("Added 3 maps")
    assert own_maps(data)[3:] == ["Zoo/Ant", "b", "c"]


def test_the_editor_pastes_and_copies_codes(editor, desk, command):
    edit = editor("--new")
    message = (SENT / "1.message").read_text()
    copy(desk, message.replace("GAAA", "GAAB"))
    edit.key("ctrl+v")
    edit.sees("changed on its way")
    copy(desk, message)
    edit.key("ctrl+v")
    edit.sees("A perfect score of 200 is possible")
    edit.key("ctrl+shift+c")
    assert command("rolltrace-editor", "--export", "-", clipboard(desk)).stdout == command("rolltrace-editor", "--export", "-", "bundled:steps").stdout


def test_a_menu_or_a_dropdown_that_cannot_open_does_not_keep_the_keys(game, desk):
    def press_while_another_program_has_the_pointer(key):
        desk.screen.root.grab_pointer(False, 0, X.GrabModeAsync, X.GrabModeAsync, X.NONE, X.NONE, X.CurrentTime)
        try:
            play.key(key)
        finally:
            desk.display.ungrab_pointer(X.CurrentTime)
            desk.display.sync()

    play = game()
    press_while_another_program_has_the_pointer("p")
    play.key("Escape", "ctrl+m")
    play.wait_active("dialog")
    play.key("Down")
    press_while_another_program_has_the_pointer("Menu")
    assert "Edit Map" not in play.names()
    play.key("Menu")
    play.find("Edit Map", "menu item")


@pytest.mark.parametrize("first", ["space", "Return"])
def test_two_keys_that_both_close_the_gallery_close_it_once(game, desk, first):
    play = game(env={"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "165"})
    open_gallery(play)
    play.key("Down")
    play.process.send_signal(signal.SIGSTOP)
    desk.xdotool("keydown", first, "keydown", "Escape", "keyup", first, "keyup", "Escape")
    play.process.send_signal(signal.SIGCONT)
    play.sync()
    play.wait_active()
    open_gallery(play)


def test_a_titles_direction_marks_reach_no_label(game, editor, data):
    (data / "maps/\u202eZoo").mkdir(parents=True)
    (cat := data / "maps/\u202eZoo/\u202eCat.txt").write_text("##\n")
    (data / "maps/\u202eZoo/\u202eBad.txt").write_text("1 2 3\n")

    def marked(program):
        return [name for name in program.names() if "\u202e" in name]

    draw = editor(cat)
    draw.sees("Cat.txt – ")
    assert not marked(draw)
    draw.stop()
    play = game(cat)
    play.steer("R")
    play.sees("That was the last map of “Zoo”.")
    assert not marked(play)
    play.key("Return", "ctrl+m")
    play.wait_active("dialog")
    rests_on(play, "Cat")
    play.key("Left", "ctrl+c")
    play.sees("Bad.txt: line 1")
    assert not marked(play)
    play.key("Delete")
    play.sees("Deleted “Bad”.")
    assert not marked(play)


def write_pack(path, **rows):
    maps = "".join(f"[Map {n}]\ntitle={title}\nleft=0\ntop=0\nright={cells - 1}\nbottom=0\nstart-x=0\nstart-y=0\nrows={'#' * cells};\n"
                   for n, (title, cells) in enumerate(rows.items(), 1))
    path.write_text(f"[Roll & Trace]\nversion=1\n[Pack]\ntitle=Trip\nmaps={len(rows)}\n{maps}")
    return path


def listed(command):
    return [line.split("\t")[0].rsplit("/maps/", 1)[1][:-4] for line in command("rolltrace", "--list", "maps").stdout.splitlines() if "/maps/" in line]


def test_a_corrected_pack_updates_by_command(command, tmp_path):
    first = write_pack(tmp_path / "1.rtpack", Start=3, Middle=4, End=5)
    second = write_pack(tmp_path / "2.rtpack", Start=3, Bridge=7, Middle=4, End=6)
    assert command("rolltrace", "--add", first, "--update").stdout == "added: 3\nalready there: 0\n"
    assert command("rolltrace", "--add", second, "--update").stdout == "added: 2\nalready there: 2\n"
    assert listed(command) == ["Trip/Start", "Trip/Bridge", "Trip/Middle", "Trip/End"]
    command("rolltrace", "--update", second, status=2)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(first)
    assert "a.zip: this is a zip file; extract it" in command("rolltrace", "--add", "a.zip", status=1).stderr


def test_the_window_asks_whether_a_pack_updates_its_collection(game, desk, command, tmp_path):
    command("rolltrace", "--add", write_pack(tmp_path / "1.rtpack", Start=3, End=5))
    play = game()
    for answer, rows in ("Cancel", {"Start": 3}), ("Keep Both", {"Start": 3}), ("Update", {"Way": 4, "Start": 3}):
        drop(desk, write_pack(tmp_path / "2.rtpack", **rows))
        play.wait_active("alert")
        play.sees("The pack changes or leaves out 1 of your maps. The old one is kept in Deleted Maps.")
        play.click(answer)
        play.wait_active()
    play.sees("“Trip” is now as in the pack. New or changed maps: 1. Old ones put in Deleted Maps: 1.")
    play.find("Way", "label")
    assert listed(command) == ["Trip/Way", "Trip/Start", "Trip (2)/Start"]


def test_a_collection_is_ordered_by_keys_and_by_dragging(game, desk, data, command, tmp_path):
    command("rolltrace", "--add", write_pack(tmp_path / "1.rtpack", Ant=3, Bee=4, Cat=5))
    play = game(data / "maps/Trip/Ant.txt")
    open_gallery(play)
    rests_on(play, "Ant")
    play.key("ctrl+Right")
    play.sees("“Ant” is now number 2 in “Trip”.")
    assert listed(command) == ["Trip/Bee", "Trip/Ant", "Trip/Cat"]

    def middle_of(title):
        x, y, width, height = until(lambda: next((node for node in play.nodes() if node.name.startswith(title + ", Par")), None)).box
        return x + width // 2, y + height // 2

    until(lambda: middle_of("Bee") < middle_of("Ant"))
    play.next_frame()
    (start, y), (end, _) = middle_of("Cat"), middle_of("Bee")
    desk.xdotool("mousemove", start, y, "mousedown", 1)
    for x in range(start, end, -30):
        desk.xdotool("mousemove", x, y)
        play.sync()
    desk.xdotool("mouseup", 1)
    play.sees("“Cat” is now number 1 in “Trip”.")
    assert listed(command) == ["Trip/Cat", "Trip/Bee", "Trip/Ant"]
