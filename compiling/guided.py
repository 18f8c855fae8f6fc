"""Profile-guided compiling: build, play some fights, and build again by what they ran."""

import copy
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

from compiling.probe import can_compile

ONLY_GCC = "#if defined(__clang__) || __GNUC__ < 10\n#error not gcc 10 or later\n#endif\n"
COUNTING = ["-fprofile-generate"]
# What the training never ran is still optimised for speed.
GUIDED = ["-fprofile-use", "-fprofile-partial-training", "-Wno-error"]
# The rules are one long file with no hot spot, so more of it must count as hot than gcc expects.
GUIDED += ["--param=hot-bb-count-ws-permille=999", "--param=inline-unit-growth=100", "-fno-plt"]
# Tuning for this processor uses no instruction that another lacks.
GUIDED += ["-mtune=native", "--param=max-inline-insns-auto=80", "--param=large-function-growth=400"]


class GuidedBuild(build_ext):
    """The first extension holds all the compiled code. The others only hand on to it."""

    def build_extensions(self) -> None:
        rules, *others = self.extensions
        for extension in others:
            self.build_extension(extension)
        if os.environ.get("HOLMGANG_UNGUIDED") or not can_compile(ONLY_GCC):
            self.build_extension(rules)
        elif not self.build_guided(rules):
            print("holmgang: the training failed; compiling without it", file=sys.stderr)
            self.build_with(rules, [])

    def build_guided(self, rules: Extension) -> bool:
        try:
            self.build_with(rules, COUNTING)
            self.train()
            self.build_with(rules, GUIDED)
        except Exception as error:
            print(error, file=sys.stderr)
            return False
        return True

    def build_with(self, extension: Extension, flags: list[str]) -> None:
        flagged = copy.copy(extension)
        flagged.extra_compile_args = [*extension.extra_compile_args, *flags]
        flagged.extra_link_args = [*extension.extra_link_args, *flags]
        self.force = True
        self.build_extension(flagged)

    def train(self) -> None:
        path = [os.path.abspath(self.build_lib), os.environ.get("PYTHONPATH", "")]
        with tempfile.TemporaryDirectory() as data:
            # With a library of its own, and leaving no bytecode to slip into the wheel.
            settings = {"PYTHONPATH": os.pathsep.join(filter(None, path)), "HOLMGANG_DATA": data}
            command = [sys.executable, "-B", Path(__file__).with_name("training.py")]
            subprocess.run(command, env=os.environ | settings, check=True, timeout=600)
