"""What the benchmarks share: starting Hairpin's processes in a home of their own, and reading them."""

from __future__ import annotations

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import Any

SCRIPTS = Path(__file__).resolve().parent
# Round trip in ms, jitter in ms, loss in percent.
LINKS = {"clean": (0, 0, 0), "poor": (100, 10, 5), "awful": (250, 30, 20)}
LOCAL = ("--bind", "127.0.0.1", "--port", 0)
Process = subprocess.Popen[str]
Json = dict[str, Any]


def parser(description: str | None) -> argparse.ArgumentParser:
    def executable(path: str) -> Path:
        if not Path(path).exists():
            sys.exit(f"{path} is missing; run cargo build --release -p hairpin-headless")
        return Path(path).resolve()

    made = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    made.add_argument("--program", type=executable, default=str(SCRIPTS.parent / "target/release/hairpin-headless"))
    return made


def wait_for(process: Process, event: str) -> Json:
    for line in process.stdout or ():
        if (fields := json.loads(line))["event"] == event:
            return fields
    sys.exit(f"{process.args!r} ended without printing {event!r}")


def follow(process: Process, lines: list[Json]) -> threading.Thread:
    """Gathers a process's lines, so that it never waits for them to be read."""
    reader = threading.Thread(target=lambda: lines.extend(map(json.loads, process.stdout or ())), daemon=True)
    reader.start()
    return reader


def cpu_seconds(process: Process) -> float:
    """User and system time, of all its threads."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def rss_mb(process: Process) -> float:
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


class Rig(ExitStack):
    """On the way out it kills what it has started, and removes the home."""

    def __init__(self, program: Path, log: str = "warn") -> None:
        super().__init__()
        self.program, self.home = program, Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.environment = {**os.environ, "LANGUAGE": "en", "HAIRPIN_HOME": str(self.home), "HAIRPIN_LOG": os.environ.get("HAIRPIN_LOG", log)}

    def start(self, *command: object, cores: list[int] | None = None) -> Process:
        pin = (lambda: os.sched_setaffinity(0, cores)) if cores else None
        words = list(map(str, command))
        process = subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=self.environment, preexec_fn=pin)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def hairpin(self, *arguments: object, cores: list[int] | None = None) -> Process:
        return self.start(self.program, "--json", *arguments, cores=cores)

    def link(self, name: str, to: int, cores: list[int] | None = None) -> tuple[Process, int]:
        """Starts badlink.py in front of a port, and returns it with its own."""
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        rtt, jitter, loss = LINKS[name]
        conditions = ("--rtt", rtt, "--jitter", jitter, "--loss", loss, "--seconds", "inf")
        return self.start(SCRIPTS / "badlink.py", "--listen", port, "--to", to, *conditions, cores=cores), port


def one_core_and_the_rest() -> tuple[list[int], list[int]]:
    cores = sorted(os.sched_getaffinity(0))
    return cores[:1], cores[1:] or cores
