# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures start-up, memory, idling and drawing, beside GNOME Chess in the same run.

Both programs run as a new user's would, at their own default size, on a private X server with
GTK's software renderer. Start it with build-aux/benchmark-desktop.
"""

import argparse
import os
import re
import shutil
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness import App, Desktop, play, screen, wait_until
from screen_probe import ScreenProbe

BLACK = 0
FULL_HD = 1920, 1080
RESIZE_STEPS = 40
# A program that has used no processor time for this long has finished its work.
QUIET_SECONDS = 0.5
RATIO_TARGET = 1.1
MOVE_TARGET_MS = 8
# Resizing stutters when a frame misses the next refresh of a 60 Hz screen.
RESIZE_TARGET_MS = 16
# Tests turn OpenGL and Vulkan off to save time; a user has them on.
AS_USUAL = {"env": {"GDK_DEBUG": "", "GDK_DISABLE": ""}}


class Start(NamedTuple):
    window_ms: float
    cpu_ms: float
    resident_mib: float


def get_cpu_ms(pid: int) -> float:
    """The processor time of all the threads of a process, to the nanosecond."""
    process_clock = (~pid << 3) | 2
    return time.clock_gettime(process_clock) * 1000


def get_resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def wait_until_quiet(app: App) -> None:
    def check() -> bool:
        before = get_cpu_ms(app.pid)
        time.sleep(QUIET_SECONDS)
        return get_cpu_ms(app.pid) - before < 1

    app.wait_until(check, "the program to go idle")


def measure_start(app: App, probe: ScreenProbe) -> Start:
    """Windows open in the middle of a black screen, so the first frame changes that pixel."""
    wait_until(lambda: probe.read_color() == BLACK, "an empty screen")
    try:
        begun = time.monotonic()
        app.launch()
        wait_until(lambda: probe.read_color() != BLACK, "the first frame", interval=0.002)
        window_ms = (time.monotonic() - begun) * 1000
        wait_until_quiet(app)
        return Start(window_ms, get_cpu_ms(app.pid), get_resident_mib(app.pid))
    finally:
        app.close()


def measure_idle(app: App, seconds: float) -> float:
    # A while after the last input, GTK fades scroll bars and ends its spare threads.
    time.sleep(seconds)
    before = get_cpu_ms(app.pid)
    time.sleep(seconds)
    return get_cpu_ms(app.pid) - before


def measure_resizing(app: App) -> float:
    """Returns the processor time of one step, GTK's layout and painting included."""
    app.resize(*FULL_HD)
    wait_until_quiet(app)
    window, before = screen.get_active_window(), get_cpu_ms(app.pid)
    for step in range(1, RESIZE_STEPS + 1):
        width, height = FULL_HD[0] - 16 * step, FULL_HD[1] - 9 * step
        app.desktop.run("xdotool", "windowsize", window, width, height)
        time.sleep(0.1)
    wait_until_quiet(app)
    return (get_cpu_ms(app.pid) - before) / RESIZE_STEPS


def collect_frames(app: App, action: Callable[[App], object]) -> list[float]:
    """Returns the milliseconds that the board took over each frame during an action."""
    wait_until_quiet(app)
    offset = len(app.log)
    action(app)
    wait_until_quiet(app)
    return [int(us) / 1000 for us in re.findall(r"frame (\d+) us", app.log[offset:])]


def measure_frames() -> Iterator[tuple[str, int, list[float]]]:
    env = {"G_MESSAGES_DEBUG": "Boards-frames"}
    with App("--game=italian", size=FULL_HD, env=env) as app:
        yield "Draughts moves", MOVE_TARGET_MS, collect_frames(app, play.open_draughts)
        yield "Resizing", RESIZE_TARGET_MS, collect_frames(app, measure_resizing)
        app.restart("--game=queen-knight")
        player = play.ChasePlayer(app)
        frames = collect_frames(app, lambda _: player.play_round(play.QUEEN))
        yield "Queen vs Knight moves", MOVE_TARGET_MS, frames


def take_medians(starts: Iterable[Start]) -> Start:
    columns: Iterable[Sequence[float]] = zip(*starts)
    return Start(*(statistics.median(column) for column in columns))


def judge(met: bool) -> str:
    return "met" if met else "MISSED"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="starts of each program")
    parser.add_argument("--idle", type=float, default=20, help="seconds of idling to measure")
    options = parser.parse_args()

    chess = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    if chess is None:
        sys.exit("GNOME Chess is not installed.")
    programs: dict[str, Callable[[], App]] = {
        "GNOME Chess": lambda: App(command=[chess], app_id="org.gnome.Chess", **AS_USUAL),
        "Boards, home": lambda: App(**AS_USUAL),
        "Boards, draughts": lambda: App("--game=italian", **AS_USUAL),
        "Boards, Queen vs Knight": lambda: App("--game=queen-knight", **AS_USUAL),
    }

    Desktop.get()
    probe = ScreenProbe()
    # The programs take turns, and the first turn only warms the caches.
    turns = [
        [measure_start(make(), probe) for make in programs.values()]
        for _ in range(options.runs + 1)
    ][1:]
    starts = [take_medians(runs) for runs in zip(*turns)]

    print(f"Medians of {options.runs} starts; the target is {RATIO_TARGET} times GNOME Chess.\n")
    print(
        "| Program | First window | Resident memory | CPU to start"
        f" | CPU in {options.idle:g} s idle | CPU for a resize |"
    )
    print("| --- | --- | --- | --- | --- | --- |")
    for (name, make), start in zip(programs.items(), starts):
        with make() as app:
            idle_ms, resize_ms = measure_idle(app, options.idle), measure_resizing(app)
        slower = start.window_ms / starts[0].window_ms
        larger = start.resident_mib / starts[0].resident_mib
        print(
            f"| {name} | {start.window_ms:.0f} ms ({slower:.2f}×, {judge(slower <= RATIO_TARGET)})"
            f" | {start.resident_mib:.1f} MiB ({larger:.2f}×, {judge(larger <= RATIO_TARGET)})"
            f" | {start.cpu_ms:.0f} ms | {idle_ms:.1f} ms | {resize_ms:.1f} ms |"
        )

    print("\nThe board's own time for a frame at 1920×1080.\n")
    print("| During | Frames | Median | Slowest | Target |\n| --- | --- | --- | --- | --- |")
    for name, target, frames in measure_frames():
        print(
            f"| {name} | {len(frames)} | {statistics.median(frames):.2f} ms"
            f" | {max(frames):.2f} ms | {target} ms ({judge(max(frames) < target)}) |"
        )


if __name__ == "__main__":
    main()
