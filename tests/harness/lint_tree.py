"""The lint's checks of the source tree: its layers, the calls that it forbids, and its translations.

The one argument is a build folder, whose object files tell which file uses which. Each finding is printed on a line.
"""
import collections
import graphlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

Graph = dict[Path, set[Path]]

# Each folder may use those on the lines above its own.
LAYERS = [
    ["app/model/io"],
    ["app/model/craps", "app/model/map"],
    ["app/model/run", "app/model/par"],
    ["app/model/generator", "app/model/store"],
    ["app/model/catalogue"],
    ["app/model/players"],
    ["app/model/tables", "app/model/sketch"],
    ["app/input"],
    ["app/look"],
    ["app/sound"],
    ["app/widgets"],
    ["app/shell"],
    ["app/board"],
    ["app/craps/common", "app/sketch/common"],
    ["app/craps/classic", "app/craps/casino", "app/sketch/maps"],
    ["app/sketch/play", "app/sketch/race"],
    ["app"],
    ["editor/model/cells"],
    ["editor/model/image", "editor/model/document"],
    ["editor/model/tools"],
    ["editor/view/sheet"],
    ["editor/view/files"],
    ["editor/view"],
    ["editor"],
]
MOST_SOURCES = 18
# Though it is on a later line, a folder that matches the first of a pair may not use one that matches the second.
KEPT_APART = [("editor.*", "app|app/craps/.*|app/sketch/.*"), ("editor/model/.*", "app/(?!model).*"), ("app/sketch/.*", "app/craps/.*"), ("app/craps/.*", "app/sketch/.*")]

# Each rule is the text to look for, the folders that it holds in, the files that are exempt, and the reason.
FORBIDDEN = [
    (r"_dialog_run|gtk_main\(|g_main_loop_run|_iteration|gtk_clipboard_wait", ("app", "editor"), {"pad-reader.c"},
     "a nested main loop lets handlers run in the middle of a command"),
    (r"g_signal_emit\(|g_signal_connect_object\(", ("app/model", "editor/model"), {"signals.c", "library.c"},
     "models use rt_signal_emit() and rt_signal_follow()"),
    (r"gtk_window_close", ("app", "editor"), {"dialogs.c", "dialogs.h"}, "use rt_close_window(), which is safe to call twice"),
]


def files_in(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in Path(folder).rglob("*") if path.suffix in (".c", ".h", ".ui"))


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def includes(sources: list[Path]) -> Graph:
    """For each source, the project's headers that it names."""
    def header(name: str) -> Path:
        return Path(name) if Path(name).exists() else Path("app", name)

    return {source: {header(name) for name in re.findall(r'#include "(.*)"', source.read_text())} for source in sources}


def calls(sources: list[Path], build: Path) -> Graph:
    """For each C file, those whose functions and data it uses, as the linker sees them."""
    entries = json.loads((build / "compile_commands.json").read_text())
    made_from = {str(build / entry["output"]): Path(os.path.relpath(build / entry["file"])) for entry in entries}
    objects = [name for name, source in made_from.items() if source in sources]
    wanted: dict[Path, set[str]] = collections.defaultdict(set)
    defined_in: dict[str, Path] = {}
    for line in output_of("nm", "--portability", "--extern-only", "--print-file-name", *objects).splitlines():
        name, _, symbol = line.partition(": ")
        symbol, kind = symbol.split()[:2]
        if kind == "U":
            wanted[made_from[name]].add(symbol)
        else:
            defined_in[symbol] = made_from[name]
    return {source: {defined_in[symbol] for symbol in symbols if symbol in defined_in} for source, symbols in wanted.items()}


def uses(build: Path) -> Graph:
    """What each file uses in either way. A C file and its header count as one."""
    sources = files_in("app", "editor")
    graph: Graph = collections.defaultdict(set)
    for source, used in [*includes(sources).items(), *calls(sources, build).items()]:
        graph[source.with_suffix("")] |= {other.with_suffix("") for other in used} - {source.with_suffix("")}
    return graph


def may_use(folder: str, other: str) -> bool:
    layer_of = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    if any(re.fullmatch(user, folder) and re.fullmatch(used, other) for user, used in KEPT_APART):
        return False
    return folder == other or layer_of[other] < layer_of[folder]


def check_layers(build: Path) -> Iterator[str]:
    graph = uses(build)
    for source, used in graph.items():
        yield from (f"{source} may not use {other}" for other in used if not may_use(str(source.parent), str(other.parent)))
        if "private" in source.name:
            yield f"{source}: two files that share a private struct should be one"
    sizes = collections.Counter(path.parent for path in files_in("app", "editor") if path.suffix == ".c")
    yield from (f"{folder} has {size} sources, and should be split" for folder, size in sizes.items() if size > MOST_SOURCES)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield "these use each other in a circle: " + ", ".join(map(str, error.args[1]))


def check_forbidden() -> Iterator[str]:
    for pattern, folders, exempt, reason in FORBIDDEN:
        for path in files_in(*folders):
            if path.name not in exempt and (found := re.search(pattern, path.read_text())):
                yield f"{path}: {found[0]}: {reason}"


def check_potfiles() -> Iterator[str]:
    worded = {path for path in files_in("app", "editor", "ui") if re.search(r"\b(N?_|ngettext)\(|translatable", path.read_text())}
    worded |= set(Path("data").glob("*.in"))
    listed = {Path(name) for name in Path("po/POTFILES").read_text().split()}
    yield from (f"po/POTFILES lacks {path}" for path in worded - listed)
    yield from (f"po/POTFILES lists {path}, which has nothing to translate" for path in listed - worded)


def check_translations() -> Iterator[str]:
    with tempfile.NamedTemporaryFile() as template:
        output_of("xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_", "--files-from=po/POTFILES", "-o", template.name)
        for catalogue in Path("po").glob("*.po"):
            if catalogue.stem not in Path("po/LINGUAS").read_text().split():
                yield f"po/LINGUAS lacks {catalogue.stem}"
            if any(subprocess.run(command).returncode for command in (["msgfmt", "--check", "-o", os.devnull, str(catalogue)], ["msgcmp", str(catalogue), template.name])):
                yield f"{catalogue} is incomplete or wrong"
            for words, translated in re.findall(r'^msgid "(.*)"\nmsgstr "(.*)"', output_of("msgcat", "--no-wrap", catalogue), re.M):
                if sorted(re.findall("{.*?}", words)) != sorted(re.findall("{.*?}", translated)):
                    yield f"{catalogue}: the keys in braces differ in “{translated}”"
            if "model-made" not in catalogue.read_text().partition("\n\n")[0]:
                yield f"{catalogue} does not say that it is model-made"


def main(build: Path) -> int:
    findings = [*check_layers(build), *check_forbidden(), *check_potfiles(), *check_translations()]
    for finding in findings:
        print(finding)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
