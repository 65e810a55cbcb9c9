# What the scripts for other systems and other Pythons share. They need Linux on x86-64, Python and
# micromamba. Their tools and Pythons are kept between runs, in TERRACE_CI_CACHE if that is set.
# shellcheck shell=bash
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${TERRACE_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/terrace-ci}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

declare -A PYTHONS=([oldest]="python=3.11" [newest]="python=3.15[build=*_cp315]")

unset PYTHONPATH
export TERRACE_HOME=$scratch/home PATH=$cache/tools/bin:$PATH LANG=C.UTF-8
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, and prints its output only if it fails.
quietly() {
    "$@" </dev/null 2>&1 | cat >"$scratch/log" || fail "$(cat "$scratch/log")"
}

[ -d "$cache/tools" ] || "${PYTHON:-python3}" -m venv "$cache/tools"
quietly "$cache/tools/bin/pip" install uv

# conda_folder NAME SYSTEM PACKAGE...: prints the folder that holds these packages of conda-forge.
conda_folder() {
    local folder=$cache/$1-$2
    if [ ! -f "$folder/ready" ]; then
        rm -rf "$folder"
        quietly micromamba create --yes --prefix "$folder" --platform "$2" --channel conda-forge "${@:3}"
        touch "$folder/ready"
    fi
    echo "$folder"
}

# install_wheel PYTHON...: installs the wheel in dist/ that this Python's own pip chooses, and
# nothing else. The Python may be a command, such as `wine python.exe`.
install_wheel() {
    quietly "$@" -m pip install --no-index --find-links dist --only-binary :all: --no-deps \
        --force-reinstall --no-compile terrace-cli
}

# windows_python PACKAGE...: prints the path of a Windows Python with the wheel and these packages.
windows_python() {
    local folder
    # Python 3.12 asks WMI about the machine, in a way that Wine 8 cannot answer.
    folder=$(conda_folder oldest win-64 "${PYTHONS[oldest]}")
    uv pip install --quiet --target "$folder/Lib/site-packages" --python-platform windows \
        --python-version 3.11 --only-binary :all: --requirements pyproject.toml pip "$@"
    install_wheel wine "$folder/python.exe"
    echo "$folder/python.exe"
}
