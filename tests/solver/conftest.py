import pytest

from tests.coach.boards import TWO_JACKS


@pytest.fixture
def puzzle(tmp_path):
    """Writes the two jacks' puzzle with the given moves, and gives its path."""

    def write(*moves):
        path = tmp_path / "puzzle.yaml"
        path.write_text(f"{TWO_JACKS}moves: [{', '.join(map(str, moves))}]\n", encoding="utf-8")
        return path

    return write
