"""What the game's window does about its files."""
import re
import shutil

from conftest import SQUARE
from desk import ROOT, until


def test_a_damaged_roster_is_kept_and_the_other_game_goes_on(game, data):
    (data / "players.txt").write_text("Ida 1 2\nKai 3.5 4\n")
    (data / "trace.txt").write_text("##\n")
    play = game("--play")
    play.sees("players.txt: line 2: “3.5” has cents")
    play.find("Open Data Folder", "push button")
    play.key("Return", "Right")
    until(lambda: (data / "score.txt").read_text() == "??? 200.0\n")
    assert (data / "players.txt").read_text() == "Ida 1 2\nKai 3.5 4\n"
    play.click("Start Afresh")
    play.find("Peter", "combo box")
    assert [path.read_text() for path in data.glob("*.bak")] == ["Ida 1 2\nKai 3.5 4\n"]


def test_an_unsaved_score_is_told_asked_about_and_retried(game, data):
    (data / "score.txt").write_text("OLD 1.0\n")
    (data / "score.txt").chmod(0o444)
    (data / "trace.txt").write_text("##\n")
    play = game("--play")
    play.key("Right")
    play.sees("Could not save score.txt: the file is read-only")
    play.key("ctrl+q")
    play.wait_active("alert")
    play.sees("Some changes are not saved")
    assert (data / "score.txt").read_text() == "OLD 1.0\n"
    (data / "score.txt").chmod(0o644)
    play.key("Return")
    assert play.ended() == 0
    assert (data / "score.txt").read_text() == "??? 200.0\nOLD 1.0\n"


def test_outside_changes_show_and_the_list_can_be_cleared(game, data):
    play = game()
    play.click("Top Ten")
    play.wait_active("dialog")
    (data / "score.txt").write_text("<i>&_ 150\n")
    play.find("<i>&_", "table cell")
    play.click("Clear…")
    play.click("Clear")
    until(lambda: (data / "score.txt").read_text() == "")
    assert [path.read_text() for path in data.glob("*.bak")] == ["<i>&_ 150\n"]


def test_a_missing_trace_offers_the_square_and_one_cell_is_not_played(game, data):
    (data / "score.txt").write_text("")
    play = game()
    play.click("Use the Square")
    play.sees("0 / 31")
    until((data / "trace.txt").exists)
    (data / "trace.txt").write_text("3 3\n")
    play.sees("only one cell")


def test_files_saved_in_german_are_the_same(game, tmp_path, german):
    saved = []
    for name, env in ("c", {"LC_ALL": "C"}), ("de", german):
        folder = tmp_path / name
        folder.mkdir()
        (folder / "players.txt").write_text("Zoë\t1234567\t-1000\n")
        (folder / "trace.txt").write_text("###\n")
        play = game("--data-dir", folder, "--seed", "1", "--play", env=env)
        play.key(*["Return"] * 12)
        play.steer("UDRR")
        play.sees("166,7" if name == "de" else "166.7")
        play.stop()
        saved.append({path.name: re.sub(rb"date=[-\dT:]+Z", b"", path.read_bytes()) for path in folder.iterdir()})
    assert saved[0] == saved[1] and saved[0]["score.txt"] == b"??? 166.7\n" and len(saved[0]) == 7


def test_a_released_data_folder_opens_and_goes_on(game, tmp_path):
    folder = shutil.copytree(ROOT / "tests/samples/1", tmp_path / "old")
    play = game("--data-dir", folder, "--play")
    play.sees("trace.txt · Fast")
    play.steer(SQUARE[:5], 120)
    play.key("q")
    play.sees("Personal best: 193.8 in 35 moves")
    assert play.focus().text == "IDA"


def test_open_data_folder_hands_over_the_name_untouched(game, tmp_path):
    applications = tmp_path / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "files.desktop").write_text(f"[Desktop Entry]\nType=Application\nName=Files\nExec=ln -s %f {tmp_path}/opened\n")
    (tmp_path / ".config/mimeapps.list").write_text("[Default Applications]\ninode/directory=files.desktop\n")
    folder = tmp_path / "a $(b) ; c"
    game("--data-dir", folder).menu("Game", "Open Data Folder")
    until(lambda: (tmp_path / "opened").resolve() == folder)
