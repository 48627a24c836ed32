"""The stores as a shop would run them: alone, or with a replica to fail over to."""

import os
import signal
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import redis
from harness import eventually
from stack.stores import Postgres, Redis

GROUP, PASSWORD, SENTINEL_PASSWORD = "Shop_cache-1", "test-redis-password", "test-sentinel-password"


def subfolder(folder, name, password_file, password):
    path = folder / name
    (path / password_file).parent.mkdir(parents=True)
    (path / password_file).write_text(password)
    return path


@contextmanager
def frozen(process):
    """With its children, as PostgreSQL has one for each connection."""
    pid = process.child.pid
    process.send(signal.SIGSTOP)
    eventually(lambda: "\nState:\tT" in Path(f"/proc/{pid}/status").read_text())
    children = [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    try:
        for child in children:
            os.kill(child, signal.SIGSTOP)
        yield
    finally:
        for each in [*children, pid]:
            with suppress(ProcessLookupError):
                os.kill(each, signal.SIGCONT)


class LonePostgres:
    def __init__(self, folder, cleanup, settings=()):
        self.primary = Postgres(folder, ["max_connections=200", *settings])
        self.servers = [self.primary]
        cleanup.callback(self.primary.crash)

    @property
    def port(self):
        return self.primary.port

    @property
    def password(self):
        return self.primary.password

    def url(self, database, role, ports=None):
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports or [server.port for server in self.servers])
        return f"postgresql://{role}:{self.password}@{hosts}/{database}"

    def restart(self):
        self.primary.start()

    def sql(self, *arguments):
        return self.primary.sql(*arguments)


def copy_as_standby(server, primary):
    server.fill_data_folder("pg_basebackup", "--write-recovery-conf", "--checkpoint=fast", "-d", primary.url())


class Standby(Postgres):
    def __init__(self, folder, primary):
        self.first_primary = primary
        super().__init__(subfolder(folder, "standby", "postgres/password", primary.password), primary.settings)

    def create_cluster(self):
        copy_as_standby(self, self.first_primary)


class PostgresPair(LonePostgres):
    """No commit is acknowledged before the standby has it, so none is while there is no standby."""

    def __init__(self, folder, cleanup):
        super().__init__(folder, cleanup, ["cluster_name=shop", "wal_retrieve_retry_interval=200"])
        self.sql("alter system set synchronous_standby_names = 'shop'; select pg_reload_conf()")
        self.standby = Standby(folder, self.primary)
        self.servers.append(self.standby)
        cleanup.callback(self.standby.crash)
        self.wait_for_standby()

    def wait_for_standby(self):
        """Until it confirms a commit, which may be a while after it has connected."""
        eventually(lambda: self.sql("select 1 from pg_stat_replication where sync_state = 'sync'"), 60)
        self.sql("select pg_logical_emit_message(true, 'test', '')")

    def restart(self):
        super().restart()
        self.wait_for_standby()

    def promote(self, alone=False):
        if alone:
            self.standby.sql("alter system set synchronous_standby_names = ''; select pg_reload_conf()")
        assert self.standby.sql("select pg_promote()") == "t"
        self.primary, self.standby = self.standby, self.primary

    def rebuild_standby(self):
        copy_as_standby(self.standby, self.primary)
        self.standby.start()
        self.wait_for_standby()


class PatientClient(redis.Redis):
    """A Sentinel cuts every client of a server whose role it changes, the test's own included."""

    def execute_command(self, *words, **options):
        for _ in range(3):
            with suppress(redis.ConnectionError):
                return super().execute_command(*words, **options)
        return super().execute_command(*words, **options)


def client_of(server):
    return PatientClient.from_url(server.url, decode_responses=True, socket_timeout=20)


class LoneRedis:
    def __init__(self, server):
        self.server, self.settings = server, {"redis_url": server.url}

    def master(self):
        return self.server


class Sentinel(Redis):
    options = ["--sentinel"]


class RedisGroup:
    """A master, a replica and three Sentinels, which have a password of their own."""

    def __init__(self, folder, cleanup):
        self.folder, self.cleanup = folder, cleanup
        self.servers = [self.launch(Redis, f"redis-{n}", PASSWORD, f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0")
                        for n in range(2)]
        first, second = self.servers
        client_of(second).execute_command("REPLICAOF", "127.0.0.1", first.port)
        self.sentinels = [self.launch(
            Sentinel, f"sentinel-{n}", SENTINEL_PASSWORD, f"sentinel monitor {GROUP} 127.0.0.1 {first.port} 2",
            f"sentinel auth-pass {GROUP} {PASSWORD}", f"sentinel known-replica {GROUP} 127.0.0.1 {second.port}",
            f"sentinel down-after-milliseconds {GROUP} 1500", f"sentinel failover-timeout {GROUP} 3000") for n in range(3)]
        self.settings = {"redis_url": f"redis://:{PASSWORD}@{GROUP}", "redis_sentinel_password": SENTINEL_PASSWORD,
                         "redis_sentinels": ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)}
        self.master()

    def launch(self, kind, name, password, *settings):
        server = kind(subfolder(self.folder, name, "redis.password", password), settings=settings)
        self.cleanup.callback(server.stop)
        return server

    def outdated_sentinel(self):
        """It takes the replica for the master, and without Redis's password it cannot learn better."""
        return self.launch(Sentinel, "outdated", SENTINEL_PASSWORD,
                           f"sentinel monitor {GROUP} 127.0.0.1 {self.other_than(self.master()).port} 2")

    def other_than(self, server):
        return next(other for other in self.servers if other is not server)

    def elected(self):
        """The master, if all Sentinels know each other and agree on a healthy one."""
        views = {(view["port"], view["flags"], view["num-other-sentinels"])
                 for view in (client_of(sentinel).sentinel_master(GROUP) for sentinel in self.sentinels)}
        return next((server for server in self.servers if views == {(server.port, "master", 2)}), None)

    def master(self):
        """Waits until the group could fail over. A starved Sentinel stands aside for 30 s, hence the patience."""

        def with_replica():
            master = self.elected()
            if not master or client_of(master).info("replication")["role"] != "master":
                return None
            replica = client_of(self.other_than(master))
            replica.execute_command("REPLICAOF", "127.0.0.1", master.port)  # which the Sentinels would take 8 s to say
            time.sleep(0.05)
            return replica.info("replication").get("master_link_status") == "up" and master

        return eventually(with_replica, 120)

    def switch_over(self):
        def is_under_way():
            with suppress(redis.ResponseError):  # until the Sentinel has seen enough of the replica
                return client_of(self.sentinels[0]).execute_command("SENTINEL", "FAILOVER", GROUP)

        eventually(is_under_way, 60)

    def fail_over(self):
        old = self.master()
        old.process.stop(signal.SIGKILL)
        eventually(lambda: self.elected() not in (old, None), 120)
        old.start()
