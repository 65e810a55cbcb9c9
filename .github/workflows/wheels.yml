# Checks the code, then builds and tests a wheel on each real system. It publishes nothing.
name: Wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install --yes fish mandoc zsh
      - run: bash .ci/run
      - run: pipx run build --outdir dist
        env:
          TERRACE_PYTHON_CORE: "1"
      - uses: actions/upload-artifact@v6
        with:
          name: source-and-python-wheel
          path: dist/

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: pipx run "cibuildwheel==4.*" --config-file .github/cibuildwheel.toml --output-dir dist
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist/
      - name: Write down the wheel's answers
        run: |
          python -m pip install dist/*.whl
          python tests/install/answers.py >answers.txt
      - uses: actions/upload-artifact@v6
        with:
          name: answers-${{ matrix.os }}
          path: answers.txt

  same-answers:
    needs: wheel
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: answers-*
      - run: |
          grep "compiled solver core" answers-ubuntu-24.04/answers.txt
          diff --from-file answers-ubuntu-24.04/answers.txt answers-*/answers.txt
