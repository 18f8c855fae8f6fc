"""Compiles the core, the rule systems and the loops that drive them with mypyc, where it can."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

SOURCE = Path("src/holmgang")
# These are off the hot path, and their classes are pickled, raised or extended by others.
INTERPRETED = {"__init__", "errors", "events", "lineup", "notation", "screen", "facade"}
# Pip runs this file three times for one wheel, and writing the C takes long.
NOT_BUILDING = {"egg_info", "dist_info", "sdist", "editable_wheel"}


def compiled_files() -> list[str]:
    files = [*SOURCE.glob("core/*.py"), *SOURCE.glob("systems/*/*.py")]
    files += [
        SOURCE / f"analysis/{name}.py" for name in ("tally", "forks", "shelf", "chain", "flow")
    ]
    return sorted(str(file) for file in files if file.stem not in INTERPRETED)


def can_compile() -> bool:
    """Whether an empty extension builds: that takes a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except Exception:
            return False
        return True


def extensions() -> list[Extension]:
    if os.environ.get("HOLMGANG_INTERPRETED") or NOT_BUILDING.intersection(sys.argv):
        return []
    if not can_compile():
        print("holmgang: no C compiler works here; installing interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    # The libraries of the modules that stay interpreted are not installed while building.
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    built = mypycify([*options, *compiled_files()], debug_level="0", group_name="holmgang._rules")
    if os.name == "posix":
        for extension in built:
            # Fused multiply-add would round the tactics' sums otherwise than the interpreter does.
            flags = ["-ffp-contract=off", "-fvisibility=hidden"]
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    return built


# Files left by an earlier build must not slip into this one.
with tempfile.TemporaryDirectory() as build:
    setup(ext_modules=extensions(), options={"build": {"build_base": build}})
