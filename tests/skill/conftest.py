from tests.play.conftest import sit, start  # noqa: F401
