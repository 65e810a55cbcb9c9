from tests.play.conftest import sit, start

__all__ = ["sit", "start"]
