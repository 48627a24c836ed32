from api.conftest import postgres, world  # noqa: F401
