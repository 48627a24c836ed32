"""PostgreSQL and Redis with their data in one folder, behind generated passwords."""

import os
import secrets
import shutil
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .process import Process, StackError, free_port, is_listening


def kept_secret(path: Path) -> str:
    if not path.exists():
        path.touch(0o600)
        path.write_text(secrets.token_hex(24))
    return path.read_text()


def postgres_program(name: str) -> Path:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")))
    found = debian[-1] if debian else shutil.which(name)
    if not found:
        raise StackError(f"PostgreSQL's {name} is not installed")
    return Path(found)


class Postgres:
    """Durability stays at its defaults: fsync and synchronous_commit are on."""

    def __init__(self, folder: Path, settings: Sequence[str] = ()) -> None:
        self.folder, self.settings, self.port = folder / "postgres", settings, free_port()
        self.log = folder / "postgres.log"
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder.mkdir(0o700, exist_ok=True)
        self.password = kept_secret(self.folder / "password")
        if self.user:
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        if not (self.folder / "data").exists():
            self.create_cluster()
        self.start()

    def run(self, program: str, *arguments: str) -> Process:
        """In `arguments`, @/ stands for the folder.

        It is reached through an open descriptor, since the postgres user may not enter its parents, such as /root.
        """
        folder = os.open(self.folder, os.O_RDONLY)
        try:
            return Process([postgres_program(program), *(a.replace("@/", f"/proc/self/fd/{folder}/") for a in arguments)],
                           self.log, user=self.user, shared_fds=[folder], stop_signal=signal.SIGINT)
        finally:
            os.close(folder)

    def create_cluster(self) -> None:
        self.fill_data_folder("initdb", "-U", "shopd", "-A", "scram-sha-256", "--pwfile=@/password", "-E", "UTF8",
                              "--locale=C.UTF-8")

    def fill_data_folder(self, program: str, *arguments: str) -> None:
        shutil.rmtree(self.folder / "new", ignore_errors=True)
        (self.folder / "new").mkdir(0o700)
        if self.user:
            shutil.chown(self.folder / "new", self.user)
        filling = self.run(program, "-D", "@/new", "--no-sync", *arguments)
        if filling.child.wait():
            raise filling.failure()
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        (self.folder / "new").rename(self.folder / "data")

    def start(self) -> None:
        self.process = self.run("postgres", "-D", "@/data", "-p", str(self.port), "--listen_addresses=127.0.0.1",
                                "--unix_socket_directories=", *(f"--{setting}" for setting in self.settings))
        ready = [str(postgres_program("pg_isready")), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        self.process.wait_until(lambda: subprocess.run(ready).returncode == 0, 60)

    def stop(self) -> None:
        self.process.stop()

    def crash(self) -> None:
        self.process.stop(signal.SIGQUIT)  # no checkpoint

    def url(self, database: str = "postgres", role: str = "shopd") -> str:
        return f"postgresql://{role}:{self.password}@127.0.0.1:{self.port}/{database}"

    def sql(self, text: str, database: str = "postgres") -> str:
        command = [str(postgres_program("psql")), "-qAtX", "-v", "ON_ERROR_STOP=1", self.url(database)]
        return subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE).stdout.strip()


class Redis:
    """Saves nothing: shopd rebuilds all that it keeps there."""

    options: Sequence[str] = ()

    def __init__(self, folder: Path, *, with_password: bool = True, settings: Sequence[str] = ()) -> None:
        self.folder, self.settings, self.port = folder, settings, free_port()
        self.password = kept_secret(folder / "redis.password") if with_password else ""
        self.url = f"redis://{f':{self.password}@' if with_password else ''}127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        config = self.folder / "redis.conf"
        config.touch(0o600)
        config.write_text(f'bind 127.0.0.1\nport {self.port}\nsave ""\nrequirepass "{self.password}"\n'
                          f'dir "{self.folder}"\n' + "".join(f"{setting}\n" for setting in self.settings))
        self.process = Process(["redis-server", config, *self.options], self.folder / "redis.log")
        self.process.wait_until(lambda: is_listening(self.port), 10)

    def stop(self) -> None:
        self.process.stop()

    def command(self, *words: str) -> str:
        env = {**os.environ, **({"REDISCLI_AUTH": self.password} if self.password else {})}
        return subprocess.check_output(["redis-cli", "-p", str(self.port), *words], text=True, env=env).strip()
