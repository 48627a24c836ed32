"""Several daemons on stores of their own, which a test may break."""

from contextlib import ExitStack, contextmanager

from harness import World, scratch_folder
from relay import relay
from stores import LonePostgres, LoneRedis, PostgresPair, RedisGroup


class Cluster(World):
    """The last of several daemons reaches PostgreSQL through the `relays`."""

    def open(self, daemons, sentinels, program):
        self.program = program
        self.cache = RedisGroup(self.folder, self.cleanup) if sentinels else LoneRedis(self.redis_server)
        self.relays = [self.cleanup.enter_context(relay(server.port)) for server in self.postgres.servers]
        self.direct_url = self.url
        self.url += "?target_session_attrs=read-write&connect_timeout=2"  # for the test's own SQL
        relayed_url = self.postgres.url(self.database, self.owner, [link.server_address[1] for link in self.relays])
        for number in range(1, daemons + 1):
            self.launch(postgres_url=relayed_url if 1 < number == daemons else self.direct_url)
        for shop in self.shops:
            shop.daemon.wait_until_ready()

    def daemon(self, **settings):
        daemon = super().daemon(**{"postgres_url": self.direct_url, "webhooks_allow_private": "true",
                                   "sandbox_payments": "true", **self.cache.settings, **settings})
        daemon.binary = self.program or daemon.binary
        return daemon

    def times_logged(self, message):
        return sum(shop.daemon.log.read_text().count(message) for shop in self.shops)


@contextmanager
def cluster_of(daemons, *, standby=False, sentinels=False, program=None):
    with scratch_folder() as folder, ExitStack() as cleanup:
        with Cluster((PostgresPair if standby else LonePostgres)(folder, cleanup)) as cluster:
            cluster.open(daemons, sentinels, program)
            try:
                yield cluster
            except BaseException:
                cluster.damaged = True  # so that the first failure is the one that is reported
                for shop in cluster.shops:
                    lines = [line for line in shop.daemon.log.read_text().splitlines() if '"request_id"' not in line]
                    print(shop.daemon.log.name, *lines[-10:], sep="\n")
                raise
