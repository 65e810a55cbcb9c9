"""`terrace schema`"""

from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from jsonschema import Draft7Validator

from terrace_cli.files.schema.keys import KEYS, file_schema
from terrace_cli.files.write import deal_mapping, deal_text, record_text
from terrace_cli.game.rules import RULE_KEYS
from tests.files.helpers import DEALS, REPLAYS, problems
from tests.strategies import records

VALIDATOR = Draft7Validator(file_schema())


def test_it_is_draft_7_and_describes_every_key(terrace):
    schema = terrace("schema").json
    Draft7Validator.check_schema(schema)
    assert schema["$schema"] == Draft7Validator.META_SCHEMA["$schema"]
    rules = schema["properties"]["rules"]["anyOf"][0]["properties"]
    assert (list(schema["properties"]), list(rules)) == (list(KEYS), list(RULE_KEYS))
    assert all(key["description"] for key in [*schema["properties"].values(), *rules.values()])


@pytest.mark.parametrize("path", DEALS + REPLAYS, ids=lambda path: path.name)
def test_every_sample_passes(path):
    VALIDATOR.validate(yaml.safe_load(path.read_bytes()))


@settings(max_examples=25)
@given(records(max_moves=100))
def test_all_that_the_program_writes_passes(record):
    midgame = replace(record.deal, start=record.end, midgame=True, title="1", notes="a\nb")
    VALIDATOR.validate(yaml.safe_load(record_text(record)))
    VALIDATOR.validate(yaml.safe_load(deal_text(midgame)))
    VALIDATOR.validate(deal_mapping(midgame))


@pytest.mark.parametrize(
    "text",
    [
        "fill: 1\nstock: |\n  10♥, ♠a; 7h  # a comment\n  8S",
        "seed: 55\nmoves: [4, t4 f]\ntitle: 2024\nnotes:",
        "midgame: on\nbase: 10\nfoundations: rest\ntableau: [~, '', [], [9H]]",
        '{"$schema": "terrace.schema.json", "seed": 1}',
        *(
            f"midgame: true\nfoundations: [AH]\nstock: {stock}"
            for stock in ("unknown", "5D 2D unknown", "[5D, unknown]", "unknown 5D")
        ),
        "title: No cards",
        "sed: 1",
        "seed: -1",
        "format: 2\nseed: 1",
        "game: spider\nseed: 1",
        "rules: {decks: 5}\nseed: 1",
        "rules: {spaces: all}\nseed: 1",
        "fill: 1\nstock: 7H 8X",
        "fill: 1\nstock: 7H8S",
        "fill: 1\nreserve: [[7H]]",
        "seed: 1\nexpect: {status: over}",
        "deal: a.yaml\nseed: 1",
    ],
)
def test_it_agrees_with_the_reader(text):
    assert VALIDATOR.is_valid(yaml.safe_load(text)) == (not problems(text))


def test_it_uses_only_the_keywords_of_draft_7():
    def keywords(schema):
        yield from schema
        for key, value in schema.items():
            is_table = key in ("properties", "patternProperties", "dependencies", "definitions")
            parts = value.values() if is_table else value if isinstance(value, list) else [value]
            for part in parts:
                yield from keywords(part) if isinstance(part, dict) else ()

    assert set(keywords(file_schema())) <= set(Draft7Validator.META_SCHEMA["properties"])
