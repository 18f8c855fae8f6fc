"""Compiles the core, the rule systems and the loops that drive them with mypyc, where it can."""

import ast
import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

SOURCE = Path("src/holmgang")
# These are off the hot path, and their classes are pickled, raised or extended by others.
INTERPRETED = {"__init__", "errors", "events", "lineup", "notation", "screen", "facade"}
# Pip runs this file three times for one wheel, and writing the C takes long.
NOT_BUILDING = {"egg_info", "dist_info", "sdist", "editable_wheel"}
FLAGS = [
    # Fused multiply-add would round the tactics' sums otherwise than the interpreter does.
    "-ffp-contract=off",
    "-fvisibility=hidden",
    # Nearly every line checks for an error. At gcc's usual one in ten, all but the top of a
    # function would count as seldom reached.
    "--param=builtin-expect-probability=100",
]
# Errors are still raised, but compiled functions add no line to a traceback: the code for that
# keeps small functions from being inlined.
HINTS = """
#define CPy_AddTraceback(...) ((void)0)
#define CPy_TypeErrorTraceback(file, name, line, globals, type, value) CPy_TypeError(type, value)
__attribute__((cold, pure)) PyAPI_FUNC(PyObject *) PyErr_Occurred(void);
__attribute__((cold)) PyAPI_FUNC(void) _Py_Dealloc(PyObject *);
"""
MARKS = {
    "# inline": "inline __attribute__((always_inline))",
    "# apart": "__attribute__((noinline))",
    "# seldom": "__attribute__((cold, noinline))",
}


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


def marked() -> dict[str, str]:
    """The functions with a mark on the line above, under every name that mypyc may give them."""
    found = {}
    for file in map(Path, compiled_files()):
        text = file.read_text(encoding="utf-8")
        lines = text.splitlines()
        module = ast.parse(text)
        classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
        for owners, body in [([], module.body), *(([node.name], node.body) for node in classes)]:
            for node in body:
                mark = MARKS.get(lines[node.lineno - 2].strip())
                if mark and isinstance(node, ast.FunctionDef):
                    path = file.with_suffix("").parts
                    for first in range(len(path)):
                        found["CPyDef_" + "___".join([*path[first:], *owners, node.name])] = mark
    return found


def give_hints(header: Path) -> None:
    """Declare some functions again, to tell the C compiler what to inline and what is rare."""
    text = header.read_text(encoding="utf-8").partition(HINTS)[0]
    marks = marked()
    hints = [HINTS]
    for declaration, name in re.findall(r"^(extern [\w *]+?(\w+)\(.*\);)$", text, re.M):
        # Calls from Python, and what runs on import.
        outer = name.startswith("CPyPy_") or name.endswith("__top_level__")
        if mark := "__attribute__((cold))" if outer else marks.get(name):
            hints.append(f"{mark} {declaration}\n")
    header.write_text(text + "".join(hints), encoding="utf-8")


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
        give_hints(Path(built[0].sources[0]).with_name("__native_internal__rules.h"))
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *FLAGS]
    return built


# Files left by an earlier build must not slip into this one.
with tempfile.TemporaryDirectory() as build:
    setup(ext_modules=extensions(), options={"build": {"build_base": build}})
