"""How long `pip install .` takes for the last commit, against another commit in the same run.

Each is installed from a fresh clone into a fresh environment. Times are processor seconds.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def install_seconds(commit: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        clone, programs = f"{scratch}/clone", Path(scratch, "env", "bin")
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run(["git", "-C", clone, "reset", "--quiet", "--hard", commit], check=True)
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        before = os.times()
        subprocess.run([programs / "pip", "install", clone], check=True, capture_output=True)
        after = os.times()
        if b"compiled" not in subprocess.check_output([programs / "terrace", "--version"]):
            sys.exit(f"the core of {commit} did not compile")
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", metavar="COMMIT")
    against = parser.parse_args().against
    ours, theirs = install_seconds("HEAD"), install_seconds(against)
    print(f"{ours:.1f} s, which is {ours / theirs:.2f} of the {theirs:.1f} s of {against}")


if __name__ == "__main__":
    main()
