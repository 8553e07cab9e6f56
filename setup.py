"""Finds the packages and builds the compiled modules. The rest is in pyproject.toml."""

import os
import platform
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCES = [
    path
    for path in sorted(Path("rummy_desktop").rglob("*.py"))
    if path.read_bytes().startswith(b"# cython:")
]
# No fused multiply-adds, so that every machine gets the same sums, and so the same moves
FLAGS = [] if sys.platform == "win32" else ["-O3", "-ffp-contract=off"]
if sys.platform == "linux" and platform.machine() == "x86_64":
    FLAGS.append("-mpopcnt")


class AllOrNone(build_ext):
    """They call each other in C, so a part cannot work. Without any, the game runs interpreted."""

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().build_extensions()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.warn(f"the game will run interpreted: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
                extension.optional = True


extensions = [
    Extension(".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=FLAGS)
    for path in SOURCES
]
setup(
    packages=[*find_packages(include=["rummy_desktop*"]), "rummy_desktop.assets"],
    package_dir={"rummy_desktop.assets": "assets"},
    ext_modules=cythonize(extensions, language_level=3),
    cmdclass={"build_ext": AllOrNone},
)
