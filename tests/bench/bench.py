"""Measures speed and memory under Xvfb. Usage: ./run bench [launch] [crowd] [hoard] [rest] [steps] [player] [review] [maps] [library] [editor] [photo] [limits]

The benchmark is its own window manager. It maps each window while it holds the server, so the next
damage on the screen can only be the program's first paint.
"""
import os
import pathlib
import random
import select
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
import types

from desk import BUILD, BUS_CONFIG, ROOT
from pads import Pads
from speakers import Speakers
from Xlib import XK, X, display
from Xlib.ext import damage, xtest

GAME, EDITOR = BUILD / "rolltrace", BUILD / "rolltrace-editor"
PEERS = ["/usr/games/sgt-inertia", "mtpaint", "/usr/games/gnome-mines", "/usr/games/tali", "tiled", "/usr/games/gnome-nibbles"]
PAINT_TARGET, MEMORY_TARGET = 1.6, 1.3
FULL = ("#" * 512 + "\n") * 512


class Screen:
    def __init__(self, home):
        self.home = home
        self.env = {"PATH": "/usr/bin:/bin", "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        self.speakers = Speakers(home)
        self.env |= self.speakers.env
        (home / "bus.conf").write_text(BUS_CONFIG)
        self.server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
        self.bus = self.start("dbus-daemon", "--config-file", home / "bus.conf", "--print-address", "--nofork")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.bus.stdout.readline().strip()
        self.x = display.Display(self.env["DISPLAY"])
        self.x.set_error_handler(lambda *_: None)  # windows may be gone by the time we get to them
        self.x.damage_query_version()
        root = self.x.screen().root
        root.change_attributes(event_mask=X.SubstructureRedirectMask)
        root.damage_create(damage.DamageReportRawRectangles)
        self.x.sync()
        self.requests = []

    def start(self, *command):
        return subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def drain(self):
        """Keeps the requests, and returns the number of damaged rectangles."""
        events = [self.x.next_event() for _ in range(self.x.pending_events())]
        self.requests += [event for event in events if event.type in (X.MapRequest, X.ConfigureRequest)]
        return sum(event.type == self.x.extension_event.DamageNotify for event in events)

    def manage(self, request):
        self.x.grab_server()
        if request.type == X.MapRequest:
            request.window.map()
            request.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        else:
            request.window.configure(width=request.width, height=request.height)
        self.x.sync()
        self.drain()
        self.x.ungrab_server()
        self.x.flush()

    def watch(self, seconds, until_paint=False):
        """Returns the number of damaged rectangles."""
        deadline, painted = time.monotonic() + seconds, 0
        while (left := deadline - time.monotonic()) > 0:
            painted += self.drain()
            if until_paint and painted:
                break
            if self.requests:
                self.manage(self.requests.pop(0))
            elif not self.x.pending_events():
                select.select([self.x], [], [], left)
        return painted

    def time_to_paint(self, act):
        self.x.sync()
        self.drain()
        began = time.monotonic()
        result = act()
        assert self.watch(30, until_paint=True), "nothing was painted"
        return (time.monotonic() - began) * 1000, result

    def launch(self, *command, settle=2.0):
        milliseconds, process = self.time_to_paint(lambda: self.start(*command))
        process.first_paint = milliseconds
        self.watch(settle)
        return process

    def end(self, process):
        process.kill()
        process.wait()
        self.watch(0.08)

    def key(self, *names):
        for kind in X.KeyPress, X.KeyRelease:
            for name in names:
                xtest.fake_input(self.x, kind, self.x.keysym_to_keycode(XK.string_to_keysym(name)))
        self.x.flush()

    def mouse(self, kind, detail=0, x=0, y=0):
        xtest.fake_input(self.x, kind, detail, x=x, y=y)
        self.x.flush()

    def map_file(self, name, text):
        (self.home / name).write_text(text)
        return self.home / name


def status(process, *keys):
    lines = [line.split() for task in pathlib.Path(f"/proc/{process.pid}/task").iterdir() for line in (task / "status").read_text().splitlines()]
    return [int(words[1]) for words in lines if words[0].rstrip(":") in keys]


def wake_ups(processes):
    return sum(sum(status(process, "voluntary_ctxt_switches")) for process in processes)


def cpu_milliseconds(*processes):
    return sum(int(pathlib.Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) for process in processes) / 1e6


def process_milliseconds(process):
    """Of all its threads, those that have ended too."""
    user, system = pathlib.Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


def launch(screen):
    floors = {"empty floor": [BUILD / "tests/bench-floor"], "floor with a label": [BUILD / "tests/bench-floor", "Floor"]}
    programs = floors | {pathlib.Path(program).name: [program] for program in (GAME, EDITOR, *PEERS)}
    paints, memory = {name: [] for name in programs}, {}
    for turn in range(26):  # the first only warms the caches
        for name, command in programs.items():
            process = screen.launch(*command, settle={0: 1, 1: 3}.get(turn, 0))
            paints[name].append(process.first_paint)
            if turn == 1:
                memory[name] = status(process, "VmRSS")[0] / 1024
            screen.end(process)
    paints = {name: statistics.median(times[1:]) for name, times in paints.items()}
    for name in programs:
        ratios = [" / ".join(f"{figures[name] / figures[floor]:.2f}" for floor in floors) for figures in (paints, memory)]
        print(f"{name:19} first paint {paints[name]:4.0f} ms ({ratios[0]} x)   memory {memory[name]:5.1f} MiB ({ratios[1]} x)")
    for name in GAME.name, EDITOR.name:
        for measure, figures, target in ("first paint", paints, PAINT_TARGET), ("memory", memory, MEMORY_TARGET):
            ratio = figures[name] / figures["floor with a label"]
            print(f"{name}: {measure} is {ratio:.2f} x the floor, which {'meets' if ratio <= target else 'MISSES'} the target of {target} x")


def first_paints(screen, *commands):
    """The median of 25 for each command, launched in turn."""
    paints = [[] for _ in commands]
    for turn in range(26):
        for command, times in zip(commands, paints):
            process = screen.launch(*command, settle=0 if turn else 1)
            times.append(process.first_paint)
            screen.end(process)
    return [statistics.median(times[1:]) for times in paints]


def crowd(screen):
    history = "games=9\nwins=4\nstreak=1\nmost-wins-in-a-row=2\nmost-losses-in-a-row=3\npoint-gain=0\npoint=0\nrolls=\nsums=" + "3;" * 11 + "\nbalances=" + "100;" * 40
    for count in 10, 1000:
        (screen.home / str(count)).mkdir()
        screen.map_file(f"{count}/players.txt", "".join(f"player{n}\t100\t{n}\n" for n in range(count)))
        screen.map_file(f"{count}/craps.ini", "[Roll & Trace]\nversion=1\n" + "".join(f"[Player {n}]\nname=player{n}\n{history}\n" for n in range(count)))
    few, many = first_paints(screen, *([GAME, "--data-dir", screen.home / str(count)] for count in (10, 1000)))
    print(f"first paint with 10 players {few:.0f} ms, with 1,000 {many:.0f} ms ({many / few:.2f} x)")


def hoard(screen):
    pictures = [path.read_text() for path in sorted((ROOT / "data/maps").iterdir())]
    (screen.home / "hoard/maps").mkdir(parents=True)
    for number in range(5000):
        screen.map_file(f"hoard/maps/Map {number}.txt", pictures[number % len(pictures)])
    names = "Emma", "Peter", "Noah", "Aiko"
    profiles = "".join(f"\n[Player {n + 1}]\nname={name}\nhandle={name[:3].upper()}\nlast-map=maps/Map%201.txt\n" for n, name in enumerate(names))
    records = "".join(f"\n[Record {n + 1}]\nmap={n // 4:032x}\nspeed=classic\nplayer={names[n % 4]}\nhandle={names[n % 4][:3].upper()}\nscore=200.0\nmoves=120\n"
                      f"date=2026-12-25T21:03:56Z\nroute={'RRRDDDLLLUUU' * 10}\nstops=14:0;\n" for n in range(20000))
    screen.map_file("hoard/records.ini", "[Roll & Trace]\nversion=2\n" + profiles + records)
    for program in GAME, EDITOR:
        empty, full = first_paints(screen, *([program, "--data-dir", screen.home / folder] for folder in ("empty", "hoard")))
        print(f"{program.name}: first paint with an empty folder {empty:.0f} ms, with 5,000 maps and 20,000 records {full:.0f} ms ({full / empty:.2f} x)")


def with_two_racers(screen):
    """Returns the arguments for a data folder in which a person races on the left."""
    (screen.home / "race").mkdir(exist_ok=True)
    screen.map_file("race/preferences.ini", "[Roll & Trace]\nversion=1\n[Preferences]\nrival=Emma\n")
    return ["--data-dir", screen.home / "race"]


def rest(screen):
    (screen.home / "ghost").mkdir()
    screen.map_file("ghost/preferences.ini", "[Roll & Trace]\nversion=1\n[Preferences]\nghost=par\n")
    pads = Pads()
    pads.send("plug", 1)
    padded = ["env", *(f"{name}={value}" for name, value in pads.env.items()), GAME]
    for name, command, keys in (("splash", [GAME], []), ("stopped in a run with a ghost", [GAME, "--data-dir", screen.home / "ghost"], ["t", "Return", "Right", "space"]),
                                ("stopped in a race", [GAME, *with_two_racers(screen)], ["Control_L r", "Return", "", "", "", "Right d", "space e"]),
                                ("casino table", [GAME], ["Alt_L c", "c", "space", "Return"]), ("with a gamepad", padded, []), ("editor", [EDITOR], [])):
        process = screen.launch(*command)
        for key in keys:
            screen.key(*key.split())
            screen.watch(1)
        screen.watch(5)  # a stopped run's clock goes on for this long
        screen.watch(22)  # GLib retires idle threads after 15 s, and GTK drops its drawing caches after 20
        processes = [process, *(types.SimpleNamespace(pid=pid) for pid in pads.readers())]
        before = wake_ups(processes)
        redraws = screen.watch(10)
        memory = " + ".join(f"{status(each, 'VmRSS')[0] / 1024:.1f}" for each in processes)
        print(f"at rest for 10 s, {name}: {wake_ups(processes) - before} wake-ups (target 0), {redraws} redraws, {memory} MiB")
        screen.end(process)
    pads.close()


def steps(screen):
    for name, before, keys in ("one run", [], ["Right"]), ("two racers", [("Control_L", "r"), ("Return",)], ["Right", "d"]), ("sound device stalled", [], ["Right"]):
        if "stalled" in name:
            screen.speakers.stall()
        process = screen.launch(BUILD / "tests/bench-steps", *with_two_racers(screen), screen.map_file("line.txt", "#" * 200))
        for chord in before:
            screen.key(*chord)
            screen.watch(3.5)
        screen.key(*keys)
        for _ in range(70):
            process.send_signal(signal.SIGUSR1)
            screen.watch(0.3)
        screen.end(process)
        lines = [line.split() for line in process.stdout]
        runs = [[int(at) for driver, at in lines if driver == wanted][:101] for wanted in {driver for driver, _ in lines}]
        assert [len(times) for times in runs] == [101] * len(keys)
        errors = [[abs((at - times[0]) / 1000 - 200 * index) for index, at in enumerate(times)] for times in runs]
        print(f"error after 100 steps, {name}, with 70 rolls saved: {max(run[-1] for run in errors):.1f} ms (worst step {max(map(max, errors)):.1f} ms)")
    screen.speakers.work()
    assert any(screen.speakers.folder.iterdir()), "no sound was played"

    process = screen.launch(GAME, "--play")
    delays = []
    for turn in range(25):
        delays.append(screen.time_to_paint(lambda: screen.key("Left" if turn % 2 else "Right"))[0])
        screen.key("space")
        screen.watch(0.35)
    print(f"arrow key to first changed pixel: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")
    screen.end(process)

    costs = []
    for path, legs, length in ("--play", ["Right", "Left"] * 5, 8), (screen.map_file("full.txt", FULL), ["Right"], 80):
        process = screen.launch(GAME, path)
        before = cpu_milliseconds(process, screen.server)
        for leg in legs:
            screen.key(leg)
            screen.watch(length * 0.2)
        costs.append((cpu_milliseconds(process, screen.server) - before) / 80)
        screen.end(process)
    print(f"processor time a step, X server included: square {costs[0]:.1f} ms, 512 x 512 {costs[1]:.1f} ms ({costs[1] / costs[0]:.2f} x)")


def player(screen):
    subprocess.run([BUILD / "tests/bench-player"], check=True)


def review(screen):
    subprocess.run([BUILD / "tests/bench-review"], check=True)


def maps(screen):
    print(subprocess.run([BUILD / "tests/bench-generator"], capture_output=True, text=True, check=True).stdout, end="")
    pictures = [path.read_text() for path in sorted((ROOT / "data/maps").iterdir())]
    figures = {50: [], 5000: []}
    for count in figures:
        (screen.home / f"library-{count}/maps").mkdir(parents=True)
        for number in range(count):
            screen.map_file(f"library-{count}/maps/Map {number}.txt", pictures[number % len(pictures)])
        # With a record, every map must be read to count the stars.
        shutil.copy(ROOT / "tests/samples/2/records.ini", screen.home / f"library-{count}")
    for _ in range(7):
        for count, rows in figures.items():
            process = screen.launch(BUILD / "tests/bench-stalls", "--data-dir", screen.home / f"library-{count}", settle=1)
            process.send_signal(signal.SIGUSR1)
            before = process_milliseconds(process)
            began = time.monotonic()
            screen.key("Control_L", "m")
            screen.watch(2)
            spent = process_milliseconds(process) - before
            for key in ["End"] + ["Prior"] * 10 + ["m", "a", "p", "space", "4", "Escape", "Delete"]:
                screen.key(key)
                screen.watch(0.2)
            screen.watch(1)
            screen.end(process)
            lines = [line.split() for line in process.stdout]
            drawn, turns = ([int(number) / 1000 for word, number in lines if word == wanted] for wanted in ("drawn", "turn"))
            rows.append((drawn[0] - began * 1000, spent, max(turns)))
    for count, rows in figures.items():
        opening, spent, _ = map(statistics.median, zip(*rows))
        print(f"gallery with {count} maps: opens in {opening:.0f} ms ({opening / statistics.median(row[0] for row in figures[50]):.2f} x), "
              f"processor time {spent:.0f} ms, longest stall {max(row[2] for row in rows):.0f} ms")


def library(screen):
    pictures = [path.read_text() for path in sorted((ROOT / "data/maps").iterdir())]
    (screen.home / "large/maps").mkdir(parents=True)
    for number in range(10000):
        screen.map_file(f"large/maps/Map {number}.txt", pictures[number % len(pictures)])
    shutil.copy(ROOT / "tests/samples/2/records.ini", screen.home / "large")
    process = screen.launch(BUILD / "tests/bench-library", "--data-dir", screen.home / "large")
    screen.key("Control_L", "m")
    screen.watch(8)
    screen.key("End")
    screen.watch(1)
    for name, word in ("renaming", signal.SIGUSR1), ("deleting", signal.SIGUSR2):
        rows = []
        for _ in range(9):
            before = process_milliseconds(process)
            process.send_signal(word)
            screen.watch(5)
            rows.append((*(int(number) / 1000 for number in process.stdout.readline().split()), process_milliseconds(process) - before))
        drawn, counted, spent = map(statistics.median, zip(*rows))
        print(f"{name} one map among 10,000: drawn after {drawn:.0f} ms, stars counted after {counted:.0f} ms (target 100 ms for both; "
              f"worst {max(max(row[:2]) for row in rows):.0f} ms), processor time {spent:.0f} ms")
    screen.end(process)


def editor(screen):
    chance = random.Random(1)
    noise = "".join("".join(chance.choice("#.") for _ in range(512)) + "\n" for _ in range(512))
    for tool, key in ("pencil", "p"), ("ellipse", "o"):
        process = screen.launch(EDITOR, "--data-dir", screen.home / tool, screen.map_file("noise.txt", noise))
        screen.key(key)
        screen.mouse(X.MotionNotify, x=220, y=160)
        screen.mouse(X.ButtonPress, 1)
        delays = []
        for step in range(1, 61):
            screen.watch(0.04)
            delays.append(screen.time_to_paint(lambda: screen.mouse(X.MotionNotify, x=220 + 7 * step, y=160 + 7 * step))[0])
        screen.mouse(X.ButtonRelease, 1)
        print(f"{tool} on a 512 x 512 sheet, pointer to pixel: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")
        screen.end(process)

    process = screen.launch(EDITOR, "--data-dir", screen.home / "flips", screen.map_file("chequers.txt", ("#." * 256 + "\n" + ".#" * 256 + "\n") * 256))
    screen.key("Control_L", "a")
    memory = []
    for flips in 20, 200:
        for _ in range(flips):
            screen.time_to_paint(lambda: screen.key("h"))
            screen.watch(0.12)
        screen.watch(3)
        memory.append(status(process, "VmRSS")[0] / 1024)
    print(f"200 more flips of a 512 x 512 chequerboard: {memory[1] - memory[0]:.1f} MiB more")
    screen.end(process)


def photo(screen):
    path = screen.home / "photo.jpg"
    subprocess.run([BUILD / "tests/bench-photo", path], check=True)
    rows = []
    for _ in range(5):
        process = screen.launch(BUILD / "tests/bench-import", "--data-dir", screen.home / "photo", "--new", settle=1)
        process.send_signal(signal.SIGUSR1)
        screen.watch(4)
        peak = status(process, "VmHWM")[0] / 1024
        screen.end(process)
        first, *sizes = map(float, process.stdout)
        assert len(sizes) == 20
        rows.append((first, peak, statistics.median(sizes), max(sizes)))
    first, peak, usual, _ = map(statistics.median, zip(*rows))
    print(f"a photograph of 12 megapixels ({path.stat().st_size / 2**20:.1f} MiB): preview after {first:.0f} ms, peak memory {peak:.0f} MiB; "
          f"a new size: median {usual:.0f} ms, worst {max(row[3] for row in rows):.0f} ms")


def maze(side, loops):
    chance = random.Random(1)
    rows, path = [["."] * side for _ in range(side)], [(0, 0)]
    rows[0][0] = "#"
    while path:
        x, y = path[-1]
        ways = [(x + a, y + b) for a, b in ((2, 0), (-2, 0), (0, 2), (0, -2)) if 0 <= x + a < side and 0 <= y + b < side]
        new = [(u, v) for u, v in ways if rows[v][u] == "."]
        if new or chance.random() < loops:
            u, v = chance.choice(new or ways)
            rows[v][u] = rows[(y + v) // 2][(x + u) // 2] = "#"
        path.append((u, v)) if new else path.pop()
    return "".join("".join(row) + "\n" for row in rows)


def limits(screen):
    os.truncate(screen.map_file("1-GiB", ""), 1 << 30)
    os.mkfifo(screen.home / "pipe")
    cases = [("--check", screen.map_file("full", FULL)), ("--check", screen.map_file("maze-with-loops", maze(511, 0.2)))]
    cases += [("--export=-", screen.map_file(f"list-of-{rows}-rows", "".join(f"{x} {y}\n" for y in range(rows) for x in range(512)))) for rows in (128, 256, 512)]
    cases += [("--check", path) for path in (screen.home / "1-GiB", "/dev/zero", screen.home / "pipe", "/usr", screen.map_file("far", "0 4294967296\n"))]
    for verb, path in cases:
        began = time.monotonic()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", EDITOR, verb, path], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        print(f"{verb} {pathlib.Path(path).name}: exit {done.returncode}, {time.monotonic() - began:.2f} s, {int(done.stderr.split()[-1]) / 1024:.0f} MiB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (launch, crowd, hoard, rest, steps, player, review, maps, library, editor, photo, limits)}
    with tempfile.TemporaryDirectory() as folder:
        screen = Screen(pathlib.Path(folder))
        try:
            for name in sys.argv[1:] or parts:
                parts[name](screen)
        finally:
            screen.bus.terminate()
            screen.server.terminate()
