"""The `terrace` command."""

import gc
import sys


def main() -> int:
    # Imported here so that Ctrl-C is quiet during start-up too.
    try:
        from terrace_cli.cli.loading import loading

        with loading():
            from terrace_cli.cli.app import run

        return run()
    except KeyboardInterrupt:
        return 130
    finally:
        # Python's last sweep for garbage would take a tenth of a short command's time.
        gc.freeze()


if __name__ == "__main__":
    sys.exit(main())
