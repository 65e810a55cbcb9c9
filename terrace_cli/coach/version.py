"""The version of the coach's answers. A kept review is made again only when this changes."""

COACH_VERSION = "ef5ebb98"
"""A digest of the nets and of a few reviews, which test_coach_version.py checks."""


def coach_name() -> str:
    """Return the version with the kind of core, as the Python core makes fewer rollouts."""
    from terrace_cli.solver.core import KIND  # loads the search

    return f"{COACH_VERSION} {KIND}"
