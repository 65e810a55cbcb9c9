"""The limits, floods of problems, and input that no person would write."""

import pytest

from terrace_cli.files.limits import MAX_BYTES
from tests.files.helpers import found, loaded, only_problem, problems

BOMB = "a0: &a0 [x, x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 15)
)
# An endless game: the 7H goes back and forth between two black eights.
SHUTTLE = "game: wood\nmidgame: true\nfill: 1\nfoundations: [AH]\ntableau: [8S 7H, 8C]\nmoves: |\n"

TOO_LARGE = {
    "nested lists": ("notes: " + "[" * 40 + "]" * 40, "40 levels"),
    "deeper than libyaml goes": ("notes: " + "[" * 100_000, "40 levels"),
    "nested blocks": ("- " * 100_000, "40 levels"),
    "nested aliases": (f"a: &a {'[' * 25}{']' * 25}\nb: {'[' * 25}*a{']' * 25}", "40 levels"),
    "an alias in itself": ("stock: &a [*a]", "40 levels"),
    "aliases of aliases": (BOMB, "100,000 values"),
    "aliases of a long text": (f"notes: &a {'x' * 10**6}\nstock: [{'*a, ' * 99}]", "64 MiB"),
    "values": ("stock: [" + "7H," * 100_000 + "]", "100,000 values"),
    "cards in text": ("stock: " + "7H " * 100_001, "100,000 values"),
    "cards in a row": (f"notes: &a {'7H ' * 600}\ntableau: [{'*a, ' * 200}]", "100,000 values"),
    "moves in a list": ("seed: 1\nmoves:\n" + "- d\n" * 50_001, "50,000 moves"),
    "moves in text": ("seed: 1\nmoves: " + "d," * 50_001, "50,000 moves"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_limit_is_named(name):
    text, limit = TOO_LARGE[name]
    problem = only_problem(text)
    assert problem.code == "too-large"
    assert limit in problem.message


def test_the_limit_on_a_file(terrace, tmp_path):
    path = tmp_path / "huge.yaml"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert (
        "error[too-large] the file is larger than the limit of 64 MiB"
        in terrace("validate", path).out
    )
    assert found(b"#" * (MAX_BYTES + 1)) == [("too-large", 1, 1)]


@pytest.mark.slow
def test_what_is_just_within_the_limits_is_read():
    assert found("seed: 1\nnotes: " + "[" * 19 + "]" * 19) == [("bad-value", 2, 8)]
    assert len(loaded(SHUTTLE + "  1-2, 2-1\n" * 25_000).moves) == 50_000


@pytest.mark.slow
def test_repeated_draws_count_towards_the_limit_on_moves():
    assert found(SHUTTLE + "  1-2, 2-1\n" * 24_999 + "  draw x3") == [("too-large", 25_006, 3)]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("fill: 1\nstock: " + "7X 2C 3C " * 250, "150 more"),
        ("sed: 1\n---\n" * 250, "150 more"),
        ("fill: 1\nstock: " + "7X 2C 3C " * 20_000, "9,900 or more"),
        ("x\n---\n" * 20_000, "9,900 or more"),
    ],
    ids=["cards", "documents", "endless cards", "endless documents"],
)
def test_a_flood_is_cut_off_with_a_count(text, count):
    *listed, note = problems(text)
    assert len(listed) == 100
    assert note.message.endswith(f"{count} are left out")


def test_a_flood_of_warnings_neither_fails_nor_hides_an_error(terrace):
    warnings = "seed: 1\nfill: 2\n---\n" * 150
    assert terrace("validate", "-", stdin=warnings).code == 0
    result = terrace("validate", "-", stdin=warnings + "seed: x")
    assert "error[bad-value]" in result.out
    assert (result.code, result.out.splitlines()[-1]) == (
        1,
        "Checked 151 deals in 1 file: 1 error and 150 warnings.",
    )


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "unreadable"),
        (b"\xff\xfes\x00\x00\xd8x", "unreadable"),
        (b"title: \x81", "unreadable"),
        ("seed: 1\ntitle: \x1b[2J", "yaml-syntax"),
        ('seed: 1\ntitle: "\\U99999999"', "yaml-syntax"),
        ("seed: " + "9" * 5_000, "bad-value"),
        ("seed: !!python/object/apply:os.getcwd []", "bad-value"),
        ('deal: "a\\0.yaml"', "bad-value"),
        ("deal: " + "a" * 5_000 + ".yaml", "unreadable"),
        ("seed: 1\nmoves: draw x" + "9" * 5_000, "bad-move"),
        ("seed: 1\nmoves: t1 f" + " " * 5_000 + "junk", "bad-move"),
        ("{seed: 1} extra", "yaml-syntax"),
        ("tableau: [[[AH]], 7H]\nstock: 7X", "bad-value"),
        ("? ", "not-a-deal"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_odd_input(content, code):
    assert problems(content)[0].code == code
