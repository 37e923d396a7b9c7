"""What the game's window does about its files."""
import fcntl
import re
import shutil
import signal

from conftest import SQUARE
from desk import ROOT, until


def test_a_damaged_roster_is_kept_and_the_other_game_goes_on(game, data):
    (data / "players.txt").write_text("Ida 1 2\nKai 3.5 4\n")
    (data / "trace.txt").write_text("##\n")
    play = game("--play")
    play.sees("players.txt: line 2: “3.5” has cents")
    play.find("Open Data Folder", "push button")
    play.key("Return", "Right")
    until(lambda: (data / "score.txt").read_text() == "GUE 200.0\n")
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
    assert (data / "score.txt").read_text() == "PET 200.0\nOLD 1.0\n"


def test_outside_changes_show_and_the_list_can_be_cleared(game, data):
    play = game()
    play.click("Records")
    play.wait_active("dialog")
    play.click("All-Time Top Ten", "radio button")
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
    assert saved[0] == saved[1] and saved[0]["score.txt"] == "ZOË 166.7\n".encode() and len(saved[0]) == 7


def test_a_released_data_folder_opens_and_goes_on(game, tmp_path):
    folder = shutil.copytree(ROOT / "tests/samples/1", tmp_path / "old")
    play = game("--data-dir", folder, "--play")
    play.sees("Home Map · Fast")
    play.steer(SQUARE[:5], 120)
    play.key("q")
    play.sees("Your best: 193.8 in 35 moves")
    until(lambda: "IDA 118.8" in (folder / "score.txt").read_text())


def test_open_data_folder_hands_over_the_name_untouched(game, tmp_path):
    applications = tmp_path / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "files.desktop").write_text(f"[Desktop Entry]\nType=Application\nName=Files\nExec=ln -s %f {tmp_path}/opened\n")
    (tmp_path / ".config/mimeapps.list").write_text("[Default Applications]\ninode/directory=files.desktop\n")
    folder = tmp_path / "a $(b) ; c"
    game("--data-dir", folder).menu("Game", "Open Data Folder")
    until(lambda: (tmp_path / "opened").resolve() == folder)


def test_without_a_file_manager_the_path_is_shown(game, desk, data, tmp_path):
    (tmp_path / "share").mkdir()
    (tmp_path / "share/mime").symlink_to("/usr/share/mime")
    play = game(env={"XDG_DATA_DIRS": str(tmp_path / "share")})
    play.menu("Game", "Open Data Folder")
    play.sees(f"The data folder is {data}")
    play.click("Copy the Path")
    until(lambda: desk.run("xclip", "-o", "-selection", "clipboard") == str(data))


def test_a_deleted_folder_comes_back_with_a_notice(game, data):
    (data / "players.txt").write_text("Ida\t1000\t0\n")
    (data / "trace.txt").write_text("##\n")
    play = game()
    shutil.rmtree(data)
    play.sees("written again from memory: players.txt")
    play.sees("written again from memory: trace.txt")
    assert (data / "players.txt").read_text() == "Ida\t1000\t0\n" and "$1000" in play.names()


def test_a_held_lock_neither_freezes_quitting_nor_sigterm(game, data):
    with open(data / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        play = game("--seed", "3")
        play.key(*["Return"] * 40, "ctrl+q")
        play.wait_active("alert")
        play.sees("another program has locked the folder")
        play.key("Escape")
        play.wait_active()
        assert "another program has locked the folder" in play.stop()
        play.errors.write_text("")
        again = game("--seed", "3")
        again.key(*["Return"] * 40, "ctrl+q")
        again.click("Quit Without Saving")
        assert again.ended() == 0
    assert not (data / "players.txt").exists()


def test_a_limit_on_file_sizes_is_a_failed_save(game, data):
    (data / "players.txt").write_text(roster := "".join(f"player{number}\t100\t0\n" for number in range(200)))
    play = game("--seed", "3", under=["prlimit", "--fsize=1024"])
    play.key(*["Return"] * 20)
    play.sees("Could not save players.txt: File too large")
    play.kill()
    assert (data / "players.txt").read_text() == roster


def test_a_hang_up_ends_the_game_unless_it_is_under_nohup(game):
    play = game(under=["nohup"])
    play.process.send_signal(signal.SIGHUP)
    play.key("t")
    play.sees("0 / 31")
    play.stop()
    plain = game(under=["env", "--default-signal=HUP"])
    plain.process.send_signal(signal.SIGHUP)
    assert plain.ended() == 0


def test_new_base_folders_are_private_and_may_be_relative(game, editor, tmp_path):
    for start, name in (editor, "e"), (game, "g"):
        program = start(env={"XDG_DATA_HOME": f"{name}-data", "XDG_CONFIG_HOME": str(tmp_path / f"{name}-config")})
        for base in "data", "config":
            assert (tmp_path / f"{name}-{base}").stat().st_mode & 0o777 == 0o700 and (tmp_path / f"{name}-{base}/rolltrace").is_dir()
        program.stop()


def test_a_menu_may_be_open_when_the_last_save_lets_the_game_quit(game, data):
    play = game("--seed", "3")
    with open(data / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        play.key("Return", "ctrl+q", "alt+v")
    assert play.ended() == 0
