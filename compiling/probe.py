"""Finds out what the machine's C compiler can do."""

import tempfile
from pathlib import Path

from setuptools import Distribution, Extension

EMPTY = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n"


def can_compile(preamble: str = "") -> bool:
    """Whether an empty extension builds: that takes a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(preamble + EMPTY)
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except Exception:
            return False
        return True
