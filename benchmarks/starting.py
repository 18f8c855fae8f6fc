"""The CPU time of `holmgang simulate -n 1`, which is nearly all starting.

Give folders that hold other builds of the package, to compare with them. All take turns, and each
keeps its best lap.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = [
    "example:tavern",
    "example:toll-bridge",
    "example:green-dragon",
    str(Path(__file__).with_name("suite") / "level-11-open-1.json"),
]
LIBRARIES = "import importlib.metadata, pydantic.main, pydantic.types, rich.table, typer, yaml"


def used():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(arguments, settings):
    before = used()
    subprocess.run([sys.executable, *arguments], env=settings, capture_output=True, check=True)
    return used() - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", metavar="FOLDER")
    parser.add_argument("--laps", type=int, default=7)
    given = parser.parse_args()
    jobs = {Path(file).stem: ["-m", "holmgang", "simulate", file, "-n", "1"] for file in FILES}
    jobs["only the libraries"] = ["-c", LIBRARIES]
    with tempfile.TemporaryDirectory() as folder:
        # With bytecode, as after an ordinary install, and with no library of the user's.
        own = {"PYTHONPYCACHEPREFIX": folder, **os.environ, "HOLMGANG_DATA": folder}
        own.pop("PYTHONDONTWRITEBYTECODE", None)
        builds = [own, *(own | {"PYTHONPATH": other} for other in given.others)]
        print(f"{'CPU-seconds':24}", "this", *given.others, sep="  ")
        for name, arguments in jobs.items():
            laps = [[seconds(arguments, build) for build in builds] for _ in range(given.laps)]
            print(f"{name:24}", *(f"{min(each):.2f}" for each in zip(*laps, strict=True)), sep="  ")


if __name__ == "__main__":
    main()
