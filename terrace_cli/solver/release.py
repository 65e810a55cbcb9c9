"""A name for this build, to tell it from another that has the same version number."""

import hashlib
from functools import cache
from pathlib import Path

import terrace_cli


@cache
def release_name() -> str:
    """Return the version and a digest of the code and the nets that play: "0.2.0+1f3a9c04"."""
    package, digest = Path(terrace_cli.__file__).parent, hashlib.sha256()
    for pattern in "api/*.py", "game/**/*.py", "solver/**/*.py", "solver/nets/*.bin":
        for path in sorted(package.glob(pattern), key=Path.as_posix):
            digest.update(path.read_bytes())
    return f"{terrace_cli.__version__}+{digest.hexdigest()[:8]}"
