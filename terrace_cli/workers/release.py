"""A name for this build, to tell it from another that has the same version number."""

import hashlib
from functools import cache
from pathlib import Path

from terrace_cli.version import __version__

_PACKAGES = "api", "coach", "game", "picks", "players", "solver", "survey"
_CODE_THAT_PLAYS = *(f"{name}/**/*.py" for name in _PACKAGES), "solver/nets/*.bin"


@cache
def release_name() -> str:
    """Return the version and a digest of the code and the nets that play: "0.2.0+1f3a9c04"."""
    package, digest = Path(__file__).parent.parent, hashlib.sha256()
    for pattern in _CODE_THAT_PLAYS:
        for path in sorted(package.glob(pattern), key=Path.as_posix):
            digest.update(path.read_bytes())
    return f"{__version__}+{digest.hexdigest()[:8]}"
