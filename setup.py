"""Compiles the solver's core where there is a C compiler; all else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CORE = Path("terrace_cli/solver/core")
DIRECTIVES = {
    "language_level": 3,
    # C types come from the .pxd files and by inference; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "initializedcheck": False,
    "wraparound": False,
}

sources = [types.with_suffix(".py") for types in sorted(CORE.glob("*.pxd"))]
flags = [] if os.name == "nt" else ["-O3", "-g0"]
extensions = cythonize(
    [
        Extension(".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=flags)
        for path in sources
    ],
    compiler_directives=DIRECTIVES,
    build_dir="build",
)
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
