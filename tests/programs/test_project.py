"""The desktop files, and what gets installed."""
import re
import subprocess
from xml.etree import ElementTree

import pytest
from desk import BUILD, ROOT, Windows, until
from gi.repository import Gio

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.mark.parametrize("name", ["org.rolltrace.RollTrace", "org.rolltrace.Editor"])
def test_desktop_files_validate(name):
    assert run("desktop-file-validate", BUILD / f"data/{name}.desktop").stdout == ""
    assert all(f"Comment[{language}]=" in (BUILD / f"data/{name}.desktop").read_text() for language in LANGUAGES)
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", BUILD / f"data/{name}.metainfo.xml"], capture_output=True, text=True).stdout
    component = ElementTree.parse(BUILD / f"data/{name}.metainfo.xml")
    assert {node.text for node in component.findall("name")} == {"Roll & Trace Editor" if "Editor" in name else "Roll & Trace"}
    assert [node.text for node in component.findall("developer[@id]/name")] == ["The Roll & Trace contributors"]
    assert "Validation" in report and set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}


@pytest.mark.parametrize("name", ["game-menus.ui", "gallery-menus.ui"])
def test_no_menu_of_the_game_has_more_than_twelve_items(name):
    menus = [node for node in ElementTree.parse(ROOT / "ui" / name).iter() if node.tag in ("menu", "submenu")]
    sizes = [sum(len(menu.findall(path)) for path in ("item", "submenu", "section/item", "section/submenu")) for menu in menus]
    assert 0 < max(sizes) <= 12


def test_an_installed_copy_runs_from_any_prefix(desk, german, tmp_path):
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", tmp_path / "root")
    env = desk.env | german | {"HOME": str(tmp_path), "PATH": "/usr/bin:/bin"}
    game = subprocess.Popen([next(tmp_path.glob("root/**/bin/rolltrace"))], env=env)
    desk.helpers.append(game)
    play = Windows(desk, game.pid)
    play.sees("Würfeln")
    for program in "RollTrace", "Editor":
        windows = Windows(desk, until(lambda: desk.pid_of("org.rolltrace." + program)))
        both_names = f'"org.rolltrace.{program}", "org.rolltrace.{program}"'
        until(lambda: both_names in desk.run("xprop", "-id", desk.xdotool("getactivewindow"), "WM_CLASS"), both_names)
        if program == "RollTrace":
            windows.key("m")
    game.terminate()
    assert game.wait(60) == 0
    windows.key("q")
    assert desk.orphan_ended(windows.pid) == 0


@pytest.mark.parametrize("name", ["it's", 'a "b" $c `d` (e)'])
def test_the_entries_start_from_an_awkward_prefix(tmp_path, name):
    program = tmp_path / name / "bin/rolltrace"
    program.parent.mkdir(parents=True)
    program.write_text(f"#!/bin/sh\ntouch {tmp_path}/started\n")
    program.chmod(0o755)
    entry = tmp_path / "build/data/org.rolltrace.RollTrace.desktop"
    run("meson", "setup", tmp_path / "build", ROOT, "-Dtests=false", "--prefix", tmp_path / name)
    run("ninja", "-C", tmp_path / "build", "data/" + entry.name)
    assert run("desktop-file-validate", entry).stdout == ""
    assert Gio.DesktopAppInfo.new_from_filename(str(entry)).launch([], None)
    until((tmp_path / "started").exists)


def test_installing_registers_packs_and_links(tmp_path):
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", tmp_path / "root")
    share = next(tmp_path.glob("root/**/share"))
    env = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), "XDG_DATA_HOME": str(share)}
    run(ROOT / "data/register", share, env=env)
    assert "application/x-rolltrace-pack" in run("gio", "info", ROOT / "tests/samples/sent/1.rtpack", env=env).stdout
    for kind in "application/x-rolltrace-pack", "x-scheme-handler/rolltrace":
        assert f"{kind}=org.rolltrace.RollTrace.desktop;" in (share / "applications/mimeinfo.cache").read_text()
