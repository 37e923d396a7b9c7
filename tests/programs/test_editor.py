"""The editor in the real window."""
import os
import shutil
import signal
import subprocess

import pytest
from desk import BUILD, ROOT, Windows, until
from outside import clipboard, copy


def point_of(edit, cell):
    x, y, width, height = edit.find(None, "drawing area").box
    size = min((width - 28) // 48, (height - 28) // 32)
    return x + (width - 48 * size) // 2 + cell[0] * size + size // 2, y + (height - 32 * size) // 2 + cell[1] * size + size // 2


def drag(edit, *cells, button=1):
    points = [point_of(edit, cell) for cell in cells]
    edit.desk.xdotool("mousemove", *points[0], "mousedown", button)
    for cell, point in zip(cells, points):
        edit.desk.xdotool("mousemove", *point)
        edit.sees("Column %d, row %d" % cell)
    edit.desk.xdotool("mouseup", button)
    edit.sync()


def saved(edit, path):
    edit.key("ctrl+s")
    until(lambda: path.exists() and not edit.active().name.startswith("*"), "the save")
    return [tuple(map(int, line.split())) for line in path.read_text().splitlines()]


def test_a_driven_map_is_traced_to_200_in_the_game(game, editor, data):
    play = game()
    square = until(lambda: (data / "trace.txt").read_text())
    edit = editor("--new")
    edit.steer("RRDDL")
    edit.key("space")
    assert saved(edit, data / "trace.txt") == [(24, 16), (25, 16), (26, 16), (26, 17), (25, 18), (26, 18)]
    assert [path.read_text() for path in (data / "maps").iterdir()] == [square]
    edit.key("q")
    assert edit.ended() == 0
    play.wait_active()
    play.sees("0 / 5")
    play.steer("RRDDL")
    until(lambda: (data / "score.txt").read_text() == "PET 200.0\n")


def test_make_a_map_starts_the_editor_on_the_same_folder(game, desk, tmp_path):
    play = game("--data-dir", tmp_path / "other")
    play.key("m")
    pid = until(lambda: desk.pid_of("org.rolltrace.Editor"))
    try:
        edit = Windows(desk, pid)
        edit.sees("New Map")
        edit.key("p", "space", "Right", "space")
        assert saved(edit, tmp_path / "other/trace.txt") == [(24, 16), (25, 16)]
    finally:
        play.stop()
        os.kill(pid, signal.SIGTERM)
    assert desk.orphan_ended(pid) == 0


def test_the_mouse_draws_erases_and_undoes(editor, tmp_path):
    edit = editor("new.txt")
    edit.key("ctrl+s")
    edit.sees("An empty map cannot be saved")
    edit.click("Dismiss")
    until(lambda: "Dismiss" not in edit.names())
    edit.click("Pencil", "toggle button")
    drag(edit, (2, 2), (5, 2))
    drag(edit, (5, 2), (9, 9), (20, 3))
    edit.key("ctrl+z")
    drag(edit, (2, 2), button=3)
    assert saved(edit, tmp_path / "new.txt") == [(3, 2), (4, 2), (5, 2)]
    edit.key("s")
    drag(edit, (5, 2))
    assert edit.active().name.startswith("*")
    edit.key("ctrl+z")
    assert not edit.active().name.startswith("*")


def test_a_house_by_keyboard_alone(editor, data, command):
    edit = editor("--new")
    edit.key("r", "space", "shift+Right", "shift+Right", "shift+Down", "shift+Down", "space")
    edit.key("l", "shift+Up", "shift+Up", "space", "shift+Left", "shift+Up", "space", "space", "shift+Left", "shift+Down", "space")
    edit.key("r", "Right", "Right", "shift+Down", "space", "Right", "Right", *["Down"] * 3, "space")
    edit.sees("cut off from the rest")
    edit.key("m", "space", "Left", "Left", *["Up"] * 3, "space", "Right", "Right", "Down", "Escape")
    edit.sees("No route is shorter than par")
    assert {(28, 22), (30, 25), (29, 11)} <= set(saved(edit, data / "trace.txt"))
    route = command("rolltrace-editor", "--check", data / "trace.txt").stdout.split()[-1]
    edit.key("F5")
    edit.steer(route)
    edit.sees("Traced!")
    edit.key("q", "q")
    edit.sees("Join Pieces")
    assert edit.process.poll() is None and not (data / "records.ini").exists()


def test_the_clipboard_holds_a_picture_and_pieces_join(editor, desk, data):
    (data / "trace.txt").write_text("##\n.#\n")
    edit = editor()
    edit.key("ctrl+a", "ctrl+r", "ctrl+x")
    assert clipboard(desk) == ".#\n##\n"
    copy(desk, "#  #\r\n")
    edit.key("ctrl+v")
    edit.sees("cut off from the rest")
    assert saved(edit, data / "trace.txt") == [(0, 0), (3, 0)]
    words, sheet = edit.find(edit.sees("the map is in 2 pieces"), "label"), edit.find(None, "drawing area")
    until(lambda: 0 < sheet.box[1] - words.box[1] - words.box[3] <= 24, "the sheet just below the notice")
    edit.key("ctrl+j")
    assert len(saved(edit, data / "trace.txt")) == 4


def test_a_notice_with_buttons_takes_no_spare_room(editor, data):
    (data / "trace.txt").write_text("1 2 3\n")
    edit = editor()
    button, sheet = edit.find("Open Data Folder", "push button"), edit.find(None, "drawing area")
    until(lambda: 0 < sheet.box[1] - button.box[1] - button.box[3] < 24, "the sheet just below the notice")


def test_letters_type_in_the_text_field(editor, data):
    edit = editor("--new")
    edit.key("t")
    edit.type("q\n")
    edit.key("space")
    assert len(saved(edit, data / "trace.txt")) == 34


def test_unsaved_work_is_asked_about(editor, data):
    edit = editor()
    edit.steer("R")
    edit.key("q")
    edit.wait_active("alert")
    edit.key("Escape")
    edit.wait_active()
    edit.key("q")
    edit.wait_active("alert")
    edit.key("Return")
    assert edit.ended() == 0
    assert (data / "trace.txt").read_text() == "24 16\n25 16\n"
    again = editor()
    again.steer("U")
    again.key("q")
    again.click("Discard")
    assert again.ended() == 0
    assert (data / "trace.txt").read_text() == "24 16\n25 16\n" and not list(data.glob("recovery/*"))


def test_work_is_recovered_after_sigkill(editor, data):
    edit = editor("--new")
    edit.key("l")
    drag(edit, (1, 1), (3, 1))
    until(lambda: any("3 1" in path.read_text() for path in data.glob("recovery/*.ini")))
    edit.kill()
    again = editor()
    again.click("Recover")
    until(lambda: again.active().name.startswith("*"))
    assert saved(again, data / "trace.txt") == [(1, 1), (2, 1), (3, 1)]
    until(lambda: not list(data.glob("recovery/*.ini")))


def test_a_change_on_disk_is_noticed_and_asked_about(editor, data):
    (data / "trace.txt").write_text("1 1\n")
    edit = editor()
    edit.steer("R")
    (data / "trace.txt").write_text("7 7\n")
    edit.sees("trace.txt has changed on disk.")
    edit.key("ctrl+s")
    edit.wait_active("alert")
    assert (data / "trace.txt").read_text() == "7 7\n"
    edit.key("Return")
    until(lambda: (data / "trace.txt").read_text() == "1 1\n2 1\n")
    assert [path.read_text() for path in (data / "maps").iterdir()] == ["7 7\n"]


def test_use_as_trace_recent_files_and_one_window_a_file(editor, data, desk, tmp_path):
    (data / "trace.txt").write_text("7 7\n")
    (tmp_path / "my_map.txt").write_text("1 1\n1 2\n")
    edit = editor("my_map.txt")
    subprocess.run([BUILD / "rolltrace-editor", "./my_map.txt"], cwd=tmp_path, env=desk.env | {"HOME": str(tmp_path)}, check=True, timeout=30)
    edit.menu("File", "Replace the Home Map")
    until(lambda: (data / "trace.txt").read_text() == "1 1\n1 2\n")
    assert [path.read_text() for path in (data / "maps").iterdir()] == ["7 7\n"] and len(edit.root.children()) == 1
    edit.sees("The one it replaced is in My Maps.")
    (data / "trace.txt").unlink()
    edit.menu("File", "Replace the Home Map")
    edit.find("This map is now the game’s Home Map.", "label")
    assert "Dismiss" not in edit.names()
    until(lambda: not any(node.role == "label" and "is now the game’s" in node.name for node in edit.nodes()), "the news to go")
    edit.key("ctrl+n")
    edit.sees("New Map")
    until(lambda: "my_map" in (data.parent / "recently-used.xbel").read_text())
    edit.menu("File", "Open Recent", "my_map.txt")
    edit.sees("my_map.txt – ")


def choose(edit, name):
    """Gives the file chooser a name, which it takes with far less work than typing."""
    edit.wait_active("file chooser")
    field = edit.focus()
    field.ask("EditableText.SetTextContents", "(s)", str(name))
    edit.click(edit.find("Save", "push button"))
    edit.wait_active()


def test_saving_by_name_and_exporting(editor, data, tmp_path):
    edit = editor("--new")
    edit.steer("R")
    edit.key("ctrl+shift+s")
    choose(edit, "copy")
    edit.sees("copy.txt – ")
    edit.menu("File", "Save to My Maps…")
    edit.wait_active("dialog")
    edit.type("../x\n")
    edit.sees("has a slash in it")
    edit.type("5 Mr. Cat\t")
    edit.type("Pets\n")
    edit.sees("“5 Mr. Cat” is in “Pets”.")
    edit.wait_active()
    assert (data / "maps/copy.txt").read_text() == (data / "maps/Pets/5 Mr. Cat.txt").read_text() == "24 16\n25 16\n"
    edit.menu("File", "Export as PNG…")
    choose(edit, tmp_path / "picture")
    until(lambda: (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG"))
    assert not (data / "trace.txt").exists()


def test_records_are_asked_about_and_a_copy_is_offered(editor, data):
    shutil.copytree(ROOT / "tests/samples/2", data, dirs_exist_ok=True)
    (data / "maps").mkdir()
    square = (data / "trace.txt").rename(data / "maps/Box.txt").read_text()
    edit = editor(data / "maps/Box.txt")
    edit.steer("U")
    edit.key("ctrl+s")
    edit.sees("belong to the old shape")
    edit.click("Save a Copy")
    edit.sees("Box (2).txt – ")
    assert (data / "maps/Box.txt").read_text() == square != (data / "maps/Box (2).txt").read_text()


def test_mirrors_shift_and_the_size_of_a_drag(editor, desk, tmp_path):
    edit = editor("new.txt")
    edit.click("Mirror Left to Right", "toggle button")
    edit.key("y", "r")
    desk.xdotool("mousemove", *point_of(edit, (2, 2)), "mousedown", 1, "mousemove", *point_of(edit, (4, 3)))
    edit.sees("3 wide, 2 high")
    desk.xdotool("keydown", "Shift_L")
    edit.sees("3 wide, 3 high")
    desk.xdotool("mouseup", 1, "keyup", "Shift_L")
    edit.sees("cut off from the rest")
    cells = set(saved(edit, tmp_path / "new.txt"))
    assert len(cells) == 32 and {(4, 4), (43, 4), (4, 27), (45, 29)} < cells


def test_a_word_is_laid_at_the_size_chosen(editor, tmp_path):
    edit = editor("new.txt")
    edit.click("Text", "toggle button")
    edit.type("W" * 40)
    edit.click("Large letters", "toggle button")
    edit.sees("wider than any map")
    edit.click("Text", "text")
    edit.key("ctrl+a")
    edit.type("Hi\n")
    drag(edit, (3, 4))
    rows = [y for _, y in saved(edit, tmp_path / "new.txt")]
    assert (min(rows), max(rows)) == (4, 22)


@pytest.mark.parametrize("speed, period", [("classic", 200), ("step", 1000)])
def test_the_route_is_watched_and_back_leads_to_the_sheet(editor, prefer, speed, period):
    prefer(speed=speed)
    edit = editor("bundled:steps")
    edit.sees("No route is shorter than par")
    edit.click("Show the Par Route", "toggle button")
    edit.click("Watch the Par Route")
    for _ in range(22):
        edit.advance(period)
    edit.sees("19 / 19")
    edit.click("Restart")
    edit.sees("1 / 19")
    edit.click("Back")
    edit.sees("Join Pieces")


def test_each_window_answers_its_own_question(editor, desk, tmp_path):
    edit = editor("a.txt")
    edit.steer("R")
    subprocess.run([BUILD / "rolltrace-editor", "b.txt"], cwd=tmp_path, env=desk.env | {"HOME": str(tmp_path)}, check=True, timeout=30)
    until(lambda: (window := edit.active()) and window.name.startswith("b.txt"))
    edit.steer("D")
    edit.key("ctrl+q")

    def questions():
        return [window for window in edit.root.children() if window.role == "alert"]

    until(lambda: len(questions()) == 2)
    next(node for node in questions()[0].walk() if node.name == "Discard").ask("Action.DoAction", "(i)", 0)
    until(lambda: sorted(window.role for window in edit.root.children()) == ["alert", "frame"])
    next(node for node in questions()[0].walk() if node.name == "Save").ask("Action.DoAction", "(i)", 0)
    assert edit.ended() == 0
    assert len(list(tmp_path.glob("[ab].txt"))) == 1


def test_the_sheet_size_and_the_shortcuts(editor):
    edit = editor("--new")
    edit.key("alt+e", "s")
    edit.wait_active("dialog")
    edit.type("60\n")
    edit.wait_active()
    edit.sees("60 × 32")
    edit.key("ctrl+question")
    edit.sees("Lift or lower the pen")
    assert {"U", "F5", "Ctrl"} < set(edit.names())


def test_drafts_that_cannot_be_read_or_written_are_told(editor, data):
    (data / "recovery").mkdir()
    (data / "recovery/a.ini").write_text("[Roll & Trace]\nversion=1\n[Draft]\nwidth=0\n")
    edit = editor("--new")
    edit.sees("a.ini: “width” in section “Draft” is missing or wrong")
    edit.click("Set Aside")
    until(lambda: [path.suffix for path in (data / "recovery").iterdir()] == [".bak"])
    edit.stop()
    (data / "recovery/b.ini").write_text("[Roll & Trace]\nversion=9\n")
    again = editor("--new", under=["prlimit", "--fsize=60"])
    again.sees("b.ini: a newer version")
    again.steer("R")
    again.sees("a crash would lose your changes: File too large")
    assert (data / "recovery/b.ini").exists()


def test_make_a_map_raises_an_editor_that_is_open(game, editor):
    edit, play = editor("--new"), game()
    for make in lambda: play.key("ctrl+n"), lambda: play.click("Make a Map"):
        make()
        edit.wait_active()
        assert len(edit.root.children()) == 1
        play.activate()


def test_another_data_folder_gets_an_editor_with_its_preferences(editor, desk, tmp_path):
    first = editor()
    second = editor("--data-dir", "other")
    second.menu("View", "Dark")
    until(lambda: "theme=dark" in (tmp_path / "other/preferences.ini").read_text())
    subprocess.run([BUILD / "rolltrace-editor", "--data-dir", "other", "--new"], cwd=tmp_path, env=desk.env, check=True, timeout=30)
    second.sees("New Map")
    assert len(first.root.children()) == 1 and not (tmp_path / ".config/rolltrace/preferences.ini").exists()


def test_chords_work_with_russian_as_the_only_layout(editor, desk, data):
    desk.run("setxkbmap", "ru")
    try:
        edit = editor("--new")
        for moves in "R", "D":
            edit.steer(moves)
            edit.key("space")
        for keycode in 52, 39:  # those of Z and S
            edit.key(f"ctrl+{keycode}")
        until(lambda: (data / "trace.txt").read_text() == "24 16\n25 16\n")
        edit.key("ctrl+24")
        assert edit.ended() == 0
    finally:
        desk.run("setxkbmap", "us")


def test_shift_and_space_make_a_square(editor, data):
    edit = editor("--new")
    edit.key("r", "space", "Right", "Right", "Right", "Down", "shift+space")
    assert len(saved(edit, data / "trace.txt")) == 12


def test_a_word_may_be_typed_after_the_click(editor):
    edit = editor("--new")
    edit.key("t")
    drag(edit, (5, 5))
    edit.type("Joe")
    assert edit.focus().text == "Joe"


def test_the_games_first_square_is_no_change_on_disk(editor, game, data):
    edit = editor()
    edit.key("p", "space", "space")
    game().stop()
    assert len((data / "trace.txt").read_text().splitlines()) == 32
    edit.activate()
    assert len(saved(edit, data / "trace.txt")) == 1


def test_a_new_sheet_says_what_saving_replaces_and_my_maps_remembers_the_collection(editor, data):
    edit = editor("--new")
    edit.find("Replace the Home Map", "push button")
    edit.key("x", "p", "space", "space")
    edit.click("Save to My Maps…")
    edit.wait_active("dialog")
    edit.type("Ant\tZoo\n")
    until((data / "maps/Zoo/Ant.txt").exists)
    edit.find("Save", "push button")
    edit.key("ctrl+n", "space", "space", "ctrl+m")
    edit.wait_active("dialog")
    edit.type("Bee\n")
    until(lambda: (data / "maps/Zoo/Bee.txt").read_text() == "24 16\n")
    until(lambda: edit.active().name.startswith("Bee.txt"))

    (data / "maps/Zoo/Bee.txt").rename(data / "maps/Wasp.txt")
    until(lambda: edit.active().name.startswith("Wasp.txt"))
    (data / "maps/Wasp.txt").rename(data / "Wasp.txt")
    edit.sees("“Wasp” has been deleted. Saving brings it back.")
    assert "Reload" not in edit.names()
    (data / "Wasp.txt").rename(data / "maps/Wasp.txt")
    until(lambda: not any(node.role == "label" and "deleted" in node.name for node in edit.nodes()))


def test_a_warning_goes_when_its_cause_does(editor):
    edit = editor("--new")
    edit.key("F5")
    edit.sees("The sheet is empty.")
    edit.key("p", "space", "space")
    until(lambda: "The sheet is empty." not in edit.names())
    edit.key("Right", "Right", "space", "space", "ctrl+s")
    edit.sees("Saved, but the map is in 2 pieces")
    edit.key("ctrl+j")
    until(lambda: not any("Saved, but" in node.name for node in edit.nodes() if node.role == "label"))
