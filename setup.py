"""Compiles the solver's core, where that can be done. All else is in pyproject.toml.

TERRACE_PYTHON_CORE=1 compiles nothing, which gives the wheel that fits any system.
TERRACE_CHECK_BOUNDS=1 is for tests: an index out of range raises an error, or stops the process if
the array is C's.
"""

import ast
import os
import runpy
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

PACKAGE = "terrace_cli.solver.core"
CORE = Path(*PACKAGE.split("."))

PYTHON_CORE = bool(os.environ.get("TERRACE_PYTHON_CORE"))
CHECKED = bool(os.environ.get("TERRACE_CHECK_BOUNDS"))
# One build then serves every CPython from 3.11, but for the free-threaded ones.
STABLE_ABI = sys.implementation.name == "cpython" and not sysconfig.get_config_var(
    "Py_GIL_DISABLED"
)

DIRECTIVES = {
    "language_level": 3,
    # C types come from the .pxd files and by inference; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": CHECKED,
    "cdivision": True,
    # A search has all its objects to itself, but for the nets, which are only read.
    "freethreading_compatible": True,
    "initializedcheck": False,
    "wraparound": False,
}
SANITIZER = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-UNDEBUG"]
# -O3 takes a third longer to compile, and only its vector loops make the search faster.
FLAGS = ["-O1", *SANITIZER] if CHECKED else ["-O2", "-ftree-vectorize"]


def core_constants() -> dict[str, int]:
    """Return the numbers that the compiler must know, to size arrays and to fold expressions."""
    sys.path.insert(0, ".")
    names = runpy.run_path(f"{CORE}/constants.py") | runpy.run_path(f"{CORE}/value/inputs.py")
    return {name: value for name, value in names.items() if isinstance(value, int)}


def native_declarations() -> str:
    """Return what stands in C for native.py and layers.py."""
    names = "native", "views_checked" if CHECKED else "views", "value/layers"
    return "\n".join((CORE / f"{name}.pxi").read_text("utf-8") for name in names)


def imports_core(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module.startswith(PACKAGE)


def join_core(folder: Path) -> Path:
    """Write the core's modules as one, with one `.pxd` file, and return its path.

    An extension for each module would take twice as long to build, search 7% more slowly for want
    of inlining, and could be installed in part. Cython cannot join them itself: `include` works
    only in a `.pyx` file, and a `.pxd` file gives types only to the functions of a `.py` file.
    """
    statements, declarations = [], ["cimport cython", native_declarations()]
    for pxd in sorted(CORE.rglob("*.pxd")):
        module = ast.parse(pxd.with_suffix(".py").read_text("utf-8"))
        statements += [ast.unparse(each) for each in module.body if not imports_core(each)]
        declarations.append(pxd.read_text("utf-8"))
    if CHECKED:
        # An IndexError in a `noexcept` function would only be printed.
        declarations = [text.replace(" noexcept", "") for text in declarations]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "compiled.py").write_text("\n".join(statements), "utf-8")
    (folder / "compiled.pxd").write_text("\n".join(declarations), "utf-8")
    return folder / "compiled.py"


class BuildCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        # An install runs this file three times, and only one of them needs Cython.
        from Cython.Build import cythonize
        from Cython.Compiler import Options
        from Cython.Compiler.Errors import CompileError as CythonError

        Options.docstrings = False
        folder, constants = Path(self.build_temp), core_constants()
        try:
            (translated,) = cythonize(
                [Extension(extension.name, [str(join_core(folder / CORE))])],
                compiler_directives=DIRECTIVES,
                compile_time_env=constants,
                include_path=[str(folder)],
                force=True,
            )
        except CythonError as error:
            raise CompileError(error) from error  # so that the Python core is installed
        extension.sources = translated.sources
        # The C text in the .pxi files passes through Cython unread, so it gets them as macros.
        native = native_declarations()
        extension.define_macros += [
            (name, str(value)) for name, value in constants.items() if name in native
        ]
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = [*FLAGS, "-g0"]
        super().build_extension(extension)


core = Extension(
    f"{PACKAGE}.compiled",
    [],
    define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else [],
    # This only names the file, as on this system, and would override a cross build's suffix.
    py_limited_api=STABLE_ABI and "SETUPTOOLS_EXT_SUFFIX" not in os.environ,
    optional=True,
)
setup(
    ext_modules=[] if PYTHON_CORE else [core],
    cmdclass={"build_ext": BuildCore},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if STABLE_ABI else {},
)
