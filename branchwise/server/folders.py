"""Where an instance keeps its files."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

# A socket's path ends at 103 bytes on macOS and 107 on Linux; ours add 24 to their folder's.
LONGEST_SOCKET_FOLDER = 75


@dataclass(frozen=True)
class Folders:
    data: Path
    cache: Path

    @classmethod
    def from_environment(cls) -> "Folders":
        if os.geteuid() == 0:
            # PostgreSQL runs as another user then, who cannot enter root's home.
            data, cache = "/var/lib/branchwise", "/var/cache/branchwise"
        else:
            data = platformdirs.user_data_dir("branchwise")
            cache = platformdirs.user_cache_dir("branchwise")
        return cls(
            data=Path(os.environ.get("BRANCHWISE_DATA") or data).expanduser().resolve(),
            cache=Path(os.environ.get("BRANCHWISE_CACHE") or cache).expanduser().resolve(),
        )

    @property
    def logs(self) -> Path:
        return self.data / "logs"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def models(self) -> Path:
        return self.cache / "models"

    @property
    def sockets(self) -> Path:
        beside_data = self.data / "sockets"
        # Clients read these paths out of URLs and lists, where other characters have a meaning.
        is_plain = all(c.isascii() and (c.isalnum() or c in "/._-") for c in str(beside_data))
        if is_plain and len(bytes(beside_data)) <= LONGEST_SOCKET_FOLDER:
            return beside_data
        return Path("/tmp") / f"branchwise-{hashlib.sha256(bytes(self.data)).hexdigest()[:16]}"

    @property
    def postgres_sockets(self) -> Path:
        return self.sockets / "postgres"

    @property
    def valkey_socket(self) -> Path:
        return self.sockets / "valkey" / "valkey.sock"

    def secret_key(self) -> str:
        """The instance's key, made on first use."""
        path = self.data / "secret-key"
        if not path.exists():
            self.data.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=self.data) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                # A link never replaces a file, so processes that start together agree on one key.
                with suppress(FileExistsError):
                    os.link(draft.name, path)
        return path.read_text().strip()
