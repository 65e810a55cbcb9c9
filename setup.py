"""Compiles the solver's core where there is a C compiler; all else is in pyproject.toml.

The core's modules are joined into one extension. That is quicker to compile than a dozen, lets
calls between them be inlined, and cannot be installed in part.
"""

import os
import re
import runpy
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

CORE = Path("terrace_cli/solver/core")
CORE_IMPORT = re.compile(r"^from terrace_cli\.solver\.core\S* import (\([^)]*\)|.*)", re.MULTILINE)
CONSTANT = re.compile(r"\b[A-Z][A-Z_]+\b")
# A C array starts as zeros, and would take far longer to fill from a list.
ZEROS = re.compile(r"self\.\w+ = \[0\] \* .*")

# For tests: an index out of range raises an error, or stops the process if the array is C's.
CHECKED = bool(os.environ.get("TERRACE_CHECK_BOUNDS"))
DIRECTIVES = {
    "language_level": 3,
    # C types come from the .pxd files and by inference; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": CHECKED,
    "cdivision": True,
    "initializedcheck": False,
    "wraparound": False,
}
SANITIZER = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-UNDEBUG"]
# -O3 takes a third longer to compile, and only its vector loops make the search faster.
FLAGS = ["-O1", *SANITIZER] if CHECKED else ["-O2", "-ftree-vectorize"]


def join_core(folder: Path) -> Path:
    """Write the core as one module with one `.pxd` file, and give that module."""
    sys.path.insert(0, ".")
    numbers = runpy.run_path(str(CORE / "constants.py")) | runpy.run_path(str(CORE / "inputs.py"))
    parts = sorted(CORE.glob("*.pxd"))
    folder.mkdir(parents=True, exist_ok=True)
    names = "native", "views_checked" if CHECKED else "views", "layers"
    native = "\n".join((CORE / f"{name}.pxi").read_text("utf-8") for name in names)
    for suffix, heading in ((".py", ""), (".pxd", f"cimport cython\n{native}")):
        text = "\n".join(
            [heading, *(part.with_suffix(suffix).read_text("utf-8") for part in parts)]
        )
        text = ZEROS.sub("pass", CORE_IMPORT.sub("", text))
        # Cython can size an array only by a literal, so each constant is written out.
        text = CONSTANT.sub(lambda name: str(numbers.get(name[0], name[0])), text)
        if CHECKED:
            text = text.replace(" noexcept", "")  # or an IndexError would only be printed
        (folder / f"compiled{suffix}").write_text(text, "utf-8")
    return folder / "compiled.py"


class BuildCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        # An install runs this file three times, and only one of them needs Cython.
        from Cython.Build import cythonize
        from Cython.Compiler.Errors import CompileError as CythonError

        folder = Path(self.build_temp)
        joined = Extension(extension.name, [str(join_core(folder / CORE))])
        try:
            (translated,) = cythonize(
                [joined], compiler_directives=DIRECTIVES, include_path=[str(folder)], force=True
            )
        except CythonError as error:
            raise CompileError(error) from error  # so that the plain core is installed
        extension.sources = translated.sources
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = [*FLAGS, "-g0"]
        super().build_extension(extension)


setup(
    ext_modules=[Extension("terrace_cli.solver.core.compiled", [], optional=True)],
    cmdclass={"build_ext": BuildCore},
)
