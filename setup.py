"""Compiles the core, the rule systems and the loops that drive them with mypyc, where it can."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup

sys.path.insert(0, str(Path(__file__).parent))

from compiling.guided import GuidedBuild
from compiling.hints import FLAGS, give_hints
from compiling.probe import can_compile
from compiling.tracebacks import add_lines_on_return

SOURCE = Path("src/holmgang")
# These are off the hot path, and their classes are pickled, raised or extended by others.
INTERPRETED = {"__init__", "errors", "events", "messages", "lineup", "notation", "screen", "facade"}
LOOPS = ("simulation/tally", "exact/exact_driver", "exact/state_store", "exact/chain", "exact/flow")
# Pip runs this file three times for one wheel, and writing the C takes long.
NOT_BUILDING = {"egg_info", "dist_info", "sdist", "editable_wheel"}


def compiled_files() -> list[str]:
    files = [*SOURCE.glob("core/**/*.py"), *SOURCE.glob("systems/**/*.py")]
    files += [SOURCE / f"analysis/{name}.py" for name in LOOPS]
    return sorted(str(f) for f in files if not INTERPRETED & {f.stem, f.parent.name})


def extensions() -> list[Extension]:
    if os.environ.get("HOLMGANG_INTERPRETED") or NOT_BUILDING.intersection(sys.argv):
        return []
    if not can_compile():
        print("holmgang: no C compiler works here; installing interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    # Most libraries of the modules that stay interpreted are not installed while building.
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    built = mypycify([*options, *compiled_files()], debug_level="0", group_name="holmgang._rules")
    if os.name == "posix":
        source = Path(built[0].sources[0])
        give_hints(source.with_name("__native_internal__rules.h"), compiled_files())
        add_lines_on_return(source)
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
    return built


# Files left by an earlier build must not slip into this one.
with tempfile.TemporaryDirectory() as build:
    setup(
        ext_modules=extensions(),
        cmdclass={"build_ext": GuidedBuild},
        options={"build": {"build_base": build}},
    )
