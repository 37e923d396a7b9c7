"""The command lines, with no display."""
import os
import random
import shutil
import struct
import zlib

import pytest
from conftest import SQUARE
from desk import ROOT

GAME, EDITOR = "rolltrace", "rolltrace-editor"


def fields(done):
    assert done.returncode == 0, done.stderr
    return {key: value.strip() for key, _, value in (line.partition(":") for line in done.stdout.splitlines())}


def assert_route_is_perfect(command, path):
    check = fields(command(EDITOR, "--check", path))
    replay = fields(command(GAME, "--replay", "-", path, stdin=check["route"]))
    assert replay == {"score": "200.0", "traced": check["cells"], "missed": "0", "moves": check["par"]}
    return check


def png(width, height, rows):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", width, height, 8, 4, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))) + chunk(b"IEND", b"")


def test_printing_writes_nothing_and_is_the_same_in_german(command, data, german):
    assert command(GAME, "--list", "players").stdout.startswith("Peter\t100\t90\nEmma\t150\t0\n")
    assert command(GAME, "--list", "scores").stdout == ""
    assert fields(command(GAME, "--replay", SQUARE + "UUU"))["moves"] == "31"
    assert not list(data.iterdir())
    (data / "players.txt").write_text("Club\nZoë 5000 -1\nKai 7 2\n")
    (data / "score.txt").write_text("ABC 187,5\n")
    (data / "trace.txt").write_text("###\n")
    for env in ({}, german):
        assert command(GAME, "--list", "balances", env=env).stdout == "Zoë\t5000\nKai\t7\n"
        assert command(GAME, "--list", "winners", env=env).stdout == "Kai\t2\nZoë\t-1\n"
        assert command(GAME, "--list", "scores", env=env).stdout == "ABC 187.5\n"
        assert command(GAME, "--replay", "UUUUUU", env=env).stdout == "score: 0.0\ntraced: 1\nmissed: 4\nmoves: 4\n"
        assert command(EDITOR, "--check", data / "trace.txt", env=env).stdout == "cells: 3\npieces: 1\npar: 2\nproven: yes\nroute: RR\n"
    assert "players.txt: line 1: skipped the title “Club”" in command(GAME, "--list", "players").stderr


@pytest.mark.parametrize("words", [
    "rolltrace --bogus", "rolltrace --list dice", "rolltrace --seed x", "rolltrace --replay RX", "rolltrace a b", "rolltrace --list players --play",
    "rolltrace --code", "rolltrace --add", "rolltrace --add --code a", "rolltrace --list maps a", "rolltrace-editor --export a.rtpack --join a",
    "rolltrace-editor --check", "rolltrace-editor --join a", "rolltrace-editor --export a.gif a", "rolltrace-editor --new a"])
def test_bad_usage_exits_2(command, words):
    done = command(*words.split(), status=2)
    assert (done.returncode, done.stdout) == (2, "") and "--help" in done.stderr


@pytest.mark.parametrize("name", [GAME, EDITOR])
def test_help_and_version(command, name):
    assert "--data-dir" in command(name, "--help").stdout
    assert command(name, "--version").stdout.startswith(name + " 1.")


@pytest.mark.parametrize("make, cause", [
    (lambda path: (path.touch(), os.truncate(path, 1 << 30)), "larger than 16 MiB"),
    (lambda path: path.symlink_to("/dev/zero"), "device or a pipe"),
    (os.mkfifo, "device or a pipe"),
    (os.mkdir, "folder"),
    (lambda path: path.write_text("1 2\n4294967296 0\n"), "line "),
], ids=["huge", "endless", "pipe", "folder", "far"])
def test_input_past_a_limit_is_refused(command, data, make, cause):
    for name, words in (("players.txt", (GAME, "--list", "players")), ("score.txt", (GAME, "--list", "scores")), ("trace.txt", (EDITOR, "--export", "-", data / "trace.txt"))):
        if cause == "line " and name != "trace.txt":
            continue
        make(data / name)
        done = command(*words, status=1)
        assert done.returncode == 1 and name in done.stderr and cause in done.stderr


def test_every_bundled_map_replays_to_200(command):
    maps = sorted((ROOT / "data/maps").iterdir())
    assert len(maps) >= 40
    assert all(assert_route_is_perfect(command, path)["proven"] == "yes" for path in maps)


def test_the_largest_maps_get_a_route(command, tmp_path):
    (tmp_path / "full.txt").write_text(("#" * 512 + "\n") * 512)
    assert assert_route_is_perfect(command, "full.txt")["par"] == str(512 * 512 - 1)
    chance = random.Random(1)
    (tmp_path / "maze.txt").write_text("".join("".join("#" if y % 2 == 0 or x == 0 or (x % 2 == 0 and chance.random() < 0.3) else "." for x in range(511)) + "\n" for y in range(511)))
    assert_route_is_perfect(command, "maze.txt")


@pytest.mark.parametrize("name", ["star", "target", "xlogo32"])
def test_bitmaps_join_into_traceable_maps(command, tmp_path, name):
    shutil.copy(f"/usr/include/X11/bitmaps/{name}", tmp_path / "image.xbm")
    plain = command(EDITOR, "--export", "-", "image.xbm").stdout
    assert command(EDITOR, "--export", "map.txt", "--join", "image.xbm").returncode == 0
    assert set() < set(plain.splitlines()) <= set((tmp_path / "map.txt").read_text().splitlines())
    assert_route_is_perfect(command, "map.txt")


def test_images_in_and_out(command, tmp_path):
    (tmp_path / "in.png").write_bytes(png(4, 1, [bytes([0, 0, 0, 255, 255, 255, 100, 255])]))
    assert command(EDITOR, "--export", "-", "in.png").stdout == "1 0\n3 0\n"
    assert command(EDITOR, "--export", "-", "--join", "in.png").stdout == "1 0\n2 0\n3 0\n"
    for name, start in (("out.png", b"\x89PNG"), ("out.svg", b"<?xml")):
        assert command(EDITOR, "--export", name, "in.png").returncode == 0
        assert (tmp_path / name).read_bytes().startswith(start)
    (tmp_path / "words.png").write_text("no image at all")
    (tmp_path / "vast.png").write_bytes(png(60000, 60000, [b""]))
    for name, cause in (("words.png", "not an image"), ("vast.png", "60000 × 60000")):
        done = command(EDITOR, "--export", "-", name, status=1)
        assert done.returncode == 1 and name in done.stderr and cause in done.stderr


def test_records_are_listed_by_speed_and_rank_from_either_version(command, tmp_path, german):
    assert command(GAME, "--list", "records").stdout == ""
    inherited = "fast\tIDA\t193.8\t35\t-\nfast\tIDA\t112.5\t3\t-\n"
    for version, rows in ("1", inherited), ("2", "classic\tEMM\t200.0\t31\t6.0\nclassic\tIDA\t196.9\t33\t6.4\n" + inherited):
        folder = shutil.copytree(ROOT / "tests/samples" / version, tmp_path / version)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        assert command(GAME, "--data-dir", folder, "--list", "records", env=german).stdout == rows
        assert command(GAME, "--data-dir", folder, "--list", "records", folder / "trace.txt").stdout == rows
        assert command(GAME, "--data-dir", folder, "--list", "records", ROOT / "data/maps/cat.txt").stdout == ""
        assert {path: path.read_bytes() for path in folder.iterdir()} == before
    (folder / "records.ini").write_text("[Roll & Trace]\nversion=3\n")
    assert "records.ini: a newer version" in command(GAME, "--data-dir", folder, "--list", "records", status=1).stderr
    assert "none.txt" in command(GAME, "--list", "records", "none.txt", status=1).stderr


def test_every_listed_map_can_be_named_and_has_a_code(command, data, german):
    command(GAME, "--add", ROOT / "tests/samples/sent/1.rtpack")
    (data / "trace.txt").write_text("###\n")
    listed = command(GAME, "--list", "maps", env=german).stdout
    rows = [line.split("\t") for line in listed.splitlines()]
    assert listed == command(GAME, "--list", "maps").stdout
    assert rows[0] == [str(data / "trace.txt"), "Home Map"] and rows[1][0].startswith("daily:2") and rows[2] == ["bundled:steps", "Steps"]
    assert rows[-3] == [str(data / "maps/Class 3/1 Steps.txt"), "1 Steps"]
    for name, _ in rows[:4] + rows[-4:] + [["random:hard:4294967295", ""]]:
        code = command(GAME, "--code", name).stdout
        assert command(EDITOR, "--export", "-", code[:30] + " \n" + code[30:]).stdout == command(EDITOR, "--export", "-", name).stdout
        assert_route_is_perfect(command, code.strip())
    assert len(command(GAME, "--code", "bundled:castle").stdout) <= 200


def test_a_file_wins_over_a_name(command, tmp_path):
    (tmp_path / "bundled:cat").write_text("##\n")
    assert fields(command(EDITOR, "--check", "bundled:cat"))["cells"] == "2"


def test_a_folder_goes_out_as_a_pack_and_is_added_once(command, data, tmp_path):
    (tmp_path / "Zoo").mkdir()
    for title, picture in ("10 Ant", "###\n"), ("2 Bee", "#\n#\n"):
        (tmp_path / f"Zoo/{title}.txt").write_text(picture)
    command(EDITOR, "--export", "out.rtpack", "Zoo")
    assert command(GAME, "--add", "out.rtpack").stdout == "added: 2\nalready there: 0\n"
    assert command(GAME, "--add", "Zoo/").stdout == "added: 0\nalready there: 2\n"
    assert command(GAME, "--list", "maps").stdout.endswith(f"{data}/maps/Zoo/2 Bee.txt\t2 Bee\n{data}/maps/Zoo/10 Ant.txt\t10 Ant\n")


@pytest.mark.parametrize("old, new, cause", [
    ("version=1", "version=2", "newer version"), ("title=Class 3", "title=../x", "slash"), ("title=2 Hook", "title=..", "starts with a dot"),
    ("maps=3", "maps=4", "cut short"), ("maps=3", "maps=1001", "more than 1,000"), ("right=12", "right=512", "map 1 is cut short or damaged")])
def test_a_bad_pack_is_refused_and_adds_nothing(command, data, tmp_path, old, new, cause):
    (tmp_path / "bad.rtpack").write_text((ROOT / "tests/samples/sent/1.rtpack").read_text().replace(old, new))
    for words in ["--add", "bad.rtpack"], ["bad.rtpack"]:
        assert cause in command(GAME, *words, status=1).stderr
    assert not list(data.iterdir())


def test_a_list_shows_an_interrupted_save_whole_and_writes_nothing(command, tmp_path):
    folder = shutil.copytree(ROOT / "tests/samples/journal", tmp_path / "journal")
    # The save is taken back to before its first rename.
    (folder / "players.txt").rename(folder / "players.txt.staged")
    (folder / "players.txt").write_text("Kai\t100\t0\nIda\t118\t18\n")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert command("rolltrace", "--data-dir", folder, "--list", "players").stdout == "Kai\t100\t0\nIda\t113\t13\n"
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_review_prints_the_move_that_lost_par(command, data, tmp_path):
    (data / "trace.txt").write_text("######\n.#....\n")
    for moves, lost in ("RRRRRLLLLD", 2), ("rdu rrrr", 0), ("R", 0), ("", 0), ("RDUU", 4):
        assert command(GAME, "--review", moves).stdout == f"lost: {lost}\n"
    assert command(GAME, "--review", "-", "bundled:steps", stdin="RRL").stdout == "lost: 3\n"
    (tmp_path / "apart.txt").write_text("##.##\n")
    assert "has no par" in command(GAME, "--review", "R", "apart.txt", status=1).stderr
    command(GAME, "--review", "RX", status=2)
    command(GAME, "--review", "R", "--replay", "R", status=2)
    assert [path.name for path in data.iterdir()] == ["trace.txt"]
