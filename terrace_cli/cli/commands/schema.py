"""`terrace schema`"""

from terrace_cli.cli import console
from terrace_cli.files.schema.keys import file_schema


def schema() -> None:
    """Print the JSON Schema of deal and move files.

    An editor that is given it completes the keys and describes them as you type.

    Example:
        terrace schema > terrace.schema.json
    """
    console.write_json(file_schema(), indent=2)
