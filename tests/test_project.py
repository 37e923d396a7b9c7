"""The tree itself: its layers, translations and desktop files, and what gets installed."""
import re
import subprocess

import pytest
from desk import BUILD, ROOT, Windows, until

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
LAYERS = [["model/io"], ["model/craps", "model/map"], ["model/run", "model/par"], ["model/store"], ["widgets"], ["craps", "sketch"]]


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def folders_included(folder):
    return {path.rpartition("/")[0] for source in (ROOT / folder).glob("*.[ch]") for path in re.findall(r'#include "(.*)"', source.read_text())}


def test_a_folder_uses_only_those_below_it():
    below = set()
    for layer in LAYERS:
        for folder in layer:
            assert folders_included("app/" + folder) <= below | {folder}, folder
        below |= set(layer)
    assert folders_included("editor/view") | folders_included("editor") <= below - {"craps", "sketch"} | {"editor", "editor/model", "editor/view"}


def test_potfiles_lists_every_source_with_words():
    sources = [path for folder in ("app", "editor", "ui") for path in (ROOT / folder).rglob("*") if path.suffix in (".c", ".h", ".ui")]
    worded = {path for path in sources if re.search(r"\b(N?_|ngettext)\(|translatable", path.read_text())} | set((ROOT / "data").glob("*.in"))
    assert {str(path.relative_to(ROOT)) for path in worded} == set((ROOT / "po/POTFILES").read_text().split())


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_translation_is_whole_and_sound(language, tmp_path):
    assert language in LANGUAGES
    catalogue = ROOT / f"po/{language}.po"
    run("xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_", "--files-from=po/POTFILES", "-o", tmp_path / "words.pot", cwd=ROOT)
    run("msgfmt", "--check", "-o", "/dev/null", catalogue)
    run("msgcmp", catalogue, tmp_path / "words.pot")
    assert "model-made" in catalogue.read_text().partition("\n\n")[0]


@pytest.mark.parametrize("name", ["org.rolltrace.RollTrace", "org.rolltrace.Editor"])
def test_desktop_files_validate(name):
    assert run("desktop-file-validate", BUILD / f"data/{name}.desktop").stdout == ""
    assert all(f"Comment[{language}]=" in (BUILD / f"data/{name}.desktop").read_text() for language in LANGUAGES)
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", BUILD / f"data/{name}.metainfo.xml"], capture_output=True, text=True).stdout
    assert "Validation" in report and set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}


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
