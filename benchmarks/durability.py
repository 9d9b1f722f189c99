"""Kills writers at random moments, and checks that no acknowledged record was lost.

    python benchmarks/durability.py [KILLS]

Two writers share one store and one log. A kill shows that a crash loses nothing; it cannot
show the same of a power cut, which rests on fsync.
"""

import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from goldfish.conversation import Message
from goldfish.memory.hunt import hunt
from goldfish.memory.session import SessionLog
from goldfish.memory.store import Store

USER = "ada"


@dataclass
class Outcome:
    kills: int = 0
    kept: set[str] = field(default_factory=set)
    """Words whose message and record were acknowledged."""
    doomed: set[str] = field(default_factory=set)
    """Words whose erasure began; it may or may not have taken effect."""
    erased: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)


def write_until_killed(folder: Path, name: str) -> None:
    memory, log = Store(folder).memory(USER), SessionLog(folder / "chat.jsonl")
    memory.register(log)
    chance = random.Random(name)
    print("ready -", flush=True)
    for number in count():
        word = f"{name}n{number}x"
        entry = log.append(Message("user", f"{word} 金鱼"))
        record = memory.add(word, source=log.cite(entry.id), purpose="a test", consent=True)
        print("kept", word, flush=True)
        if chance.random() < 0.2:
            print("doomed", word, flush=True)
            if memory.forget(record.id).finished:
                print("erased", word, flush=True)


def kill_two(folder: Path, outcome: Outcome, chance: random.Random) -> None:
    commands = ([sys.executable, __file__, str(folder), f"w{outcome.kills + n}"] for n in (0, 1))
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    try:
        for writer in writers:
            assert writer.stdout
            writer.stdout.peek(1)  # type: ignore[attr-defined]
        for writer in writers:
            time.sleep(chance.uniform(0, 0.15))
            if writer.poll() is not None:
                outcome.faults.append("a writer stopped by itself")
            writer.kill()
    finally:
        for writer in writers:
            writer.kill()
            outcome.kills += 1
            for line in writer.communicate()[0].decode().split("\n")[1:-1]:
                state, word = line.split()
                getattr(outcome, state).add(word)


def check(folder: Path, outcome: Outcome) -> None:
    with Store(folder) as store:
        stored = {record.fact for record in store.memory(USER).records()}
    entries = SessionLog(folder / "chat.jsonl").tree.entries.values()
    logged = {entry.message.text.split()[0] for entry in entries if entry.message}
    lost = (outcome.kept - outcome.doomed) - (stored & logged)
    half_erased = {word for word in outcome.doomed if (word in stored) != (word in logged)}
    gone = (outcome.doomed - stored) | outcome.erased
    outcome.faults += [f"lost {word}" for word in lost]
    outcome.faults += [f"half erased {word}" for word in half_erased]
    outcome.faults += [f"still on the disk: {word}" for word in gone if hunt(folder, word)]
    with closing(sqlite3.connect(folder / "memory.sqlite")) as database:
        database.execute("INSERT INTO keywords (keywords) VALUES ('integrity-check')")
        if (verdict := database.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            outcome.faults.append(verdict)


def run(folder: Path, kills: int) -> Outcome:
    outcome, chance = Outcome(), random.Random(0)
    while outcome.kills < kills:
        kill_two(folder, outcome, chance)
    check(folder, outcome)
    return outcome


if __name__ == "__main__":
    if len(sys.argv) == 3:
        write_until_killed(Path(sys.argv[1]), sys.argv[2])
    with tempfile.TemporaryDirectory() as scratch:
        result = run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    print(
        f"{result.kills} kills; {len(result.kept)} records acknowledged; "
        f"{len(result.doomed)} erasures begun, {len(result.doomed - result.erased)} of them "
        f"cut short; {len(result.faults)} faults",
        *result.faults,
        sep="\n",
    )
    sys.exit(bool(result.faults))
