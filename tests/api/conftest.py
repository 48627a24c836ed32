"""`shop` and `peer` are two daemons on one database, shared by the tests. `world` is for a test that breaks things."""

import pytest
from harness import World, scratch_folder
from providers.fixtures import provider, stripe, wechat, wechat_pay  # noqa: F401
from stack.stores import Postgres


@pytest.fixture(scope="session")
def postgres():
    with scratch_folder() as folder:
        server = Postgres(folder, ["max_connections=200"])
        yield server
        server.crash()


@pytest.fixture(scope="session")
def shared(postgres):
    with World(postgres) as world:
        world.start()
        world.start()
        yield world


@pytest.fixture
def shop(shared):
    return shared.shops[0]


@pytest.fixture
def peer(shared):
    return shared.shops[1]


@pytest.fixture
def world(postgres):
    with World(postgres) as world:
        yield world


@pytest.fixture
def world_with_own_postgres():
    with scratch_folder() as folder:
        server = Postgres(folder)
        try:
            with World(server) as world:
                yield world
        finally:
            server.crash()
