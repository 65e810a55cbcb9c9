"""The `terrace` command."""

import sys


def main() -> int:
    # Imported here so that Ctrl-C is quiet during start-up too.
    try:
        from terrace_cli.cli.app import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
