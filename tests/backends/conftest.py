from tests.backends.endpoint import server  # noqa: F401
