"""The tree itself: its layers, translations and desktop files, and what gets installed."""
import collections
import graphlib
import json
import os
import pathlib
import re
import subprocess
from xml.etree import ElementTree

import pytest
from desk import BUILD, ROOT, Windows, until
from gi.repository import Gio

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
# Each folder may use those on the lines above its own.
LAYERS = [["app/model/io"], ["app/model/craps", "app/model/map"], ["app/model/run", "app/model/par"], ["app/model/store"], ["app/model/game"],
          ["app/input"], ["app/shell"], ["app/board"], ["app/craps", "app/sketch"], ["app"], ["editor/model"], ["editor/view"], ["editor"]]
GAME_ONLY = {"app/craps", "app/sketch", "app"}
SOURCES = [path.relative_to(ROOT) for folder in ("app", "editor") for path in (ROOT / folder).rglob("*.[ch]")]


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def includes():
    """For each source, the project's headers that it names."""
    def found(name):
        return next(path for path in (pathlib.Path(name), pathlib.Path("app", name)) if path in SOURCES)

    return {source: {found(name) for name in re.findall(r'#include "(.*)"', (ROOT / source).read_text())} for source in SOURCES}


def calls():
    """For each C file, those whose functions and data it uses, as the linker sees them."""
    wants, homes = {}, {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = pathlib.Path(os.path.relpath((BUILD / entry["file"]).resolve(), ROOT))
        if source in SOURCES:
            symbols = [line.split()[:2] for line in run("nm", "--portability", "--extern-only", BUILD / entry["output"]).stdout.splitlines()]
            wants[source] = {name for name, kind in symbols if kind == "U"}
            homes |= {name: source for name, kind in symbols if kind != "U"}
    assert set(wants) == {source for source in SOURCES if source.suffix == ".c"}
    return {source: {homes[name] for name in names if name in homes} for source, names in wants.items()}


def uses():
    """What each file uses in either way. A C file and its header count as one."""
    graph = collections.defaultdict(set)
    for source, used in [*includes().items(), *calls().items()]:
        graph[source.with_suffix("")] |= {other.with_suffix("") for other in used} - {source.with_suffix("")}
    return graph


def circle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [str(node) for node in error.args[1]]
    return None


def test_a_folder_uses_only_those_above_it():
    allowed, above = {}, set()
    for layer in LAYERS:
        for folder in layer:
            allowed[folder] = {folder} | (above - GAME_ONLY if folder.startswith("editor") else above)
        above |= set(layer)
    allowed["editor/model"] = {folder for folder in allowed["editor/model"] if "model" in folder}
    assert {str(source.parent) for source in SOURCES} == set(allowed)
    assert [(str(source), str(other)) for source, used in uses().items() for other in used if str(other.parent) not in allowed[str(source.parent)]] == []


def test_no_files_use_each_other_in_a_circle():
    graph = uses()
    assert circle_in(graph) is None
    graph[pathlib.Path("app/model/io/error")].add(pathlib.Path("app/window"))
    assert "app/window" in circle_in(graph)


def test_no_struct_is_shared_in_private_and_no_main_loop_is_nested():
    assert [source for source in SOURCES if "private" in source.name] == []
    nesting = re.compile(r"_dialog_run|gtk_main\(|g_main_loop_run|_iteration|gtk_clipboard_wait")
    assert [source for source in SOURCES if nesting.search((ROOT / source).read_text())] == []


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
    entries = re.findall(r'^msgid "(.*)"\nmsgstr "(.*)"', run("msgcat", "--no-wrap", catalogue).stdout, re.M)
    assert [words for words, translated in entries if sorted(re.findall("{.*?}", words)) != sorted(re.findall("{.*?}", translated))] == []
    assert "model-made" in catalogue.read_text().partition("\n\n")[0]


@pytest.mark.parametrize("name", ["org.rolltrace.RollTrace", "org.rolltrace.Editor"])
def test_desktop_files_validate(name):
    assert run("desktop-file-validate", BUILD / f"data/{name}.desktop").stdout == ""
    assert all(f"Comment[{language}]=" in (BUILD / f"data/{name}.desktop").read_text() for language in LANGUAGES)
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", BUILD / f"data/{name}.metainfo.xml"], capture_output=True, text=True).stdout
    component = ElementTree.parse(BUILD / f"data/{name}.metainfo.xml")
    assert {node.text for node in component.findall("name")} == {"Roll & Trace Editor" if "Editor" in name else "Roll & Trace"}
    assert [node.text for node in component.findall("developer[@id]/name")] == ["The Roll & Trace contributors"]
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
