"""The `terrace` command."""

import gc
import sys


def main() -> int:
    # Loading makes no garbage, and looking for some would add a tenth to start-up.
    gc.disable()
    # Imported here so that Ctrl-C is quiet during start-up too.
    try:
        from terrace_cli.cli.app import run

        return run(on_loaded=_collect_new_garbage)
    except KeyboardInterrupt:
        return 130
    finally:
        # Python's last sweep for garbage would take a tenth of a short command's time.
        gc.freeze()


def _collect_new_garbage() -> None:
    gc.freeze()
    gc.enable()


if __name__ == "__main__":
    sys.exit(main())
