"""PostgreSQL refuses to run as root. This finds it someone else to be."""

import os
import pwd
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from branchwise.embedded.errors import CannotStart

SYSTEM_USER = "branchwise"


@dataclass(frozen=True)
class Identity:
    """Who owns a program's files, and how to start it as them."""

    uid: int
    gid: int
    command_prefix: tuple[str, ...] = ()
    popen_options: dict[str, Any] = field(default_factory=dict)

    def can_reach(self, path: Path) -> bool:
        command = [*self.command_prefix, "test", "-x", str(path)]
        try:
            return (
                subprocess.run(command, capture_output=True, **self.popen_options).returncode == 0
            )
        except OSError:
            return False

    def take(self, folder: Path) -> None:
        """Makes the folder exist, for this identity alone."""
        folder.mkdir(exist_ok=True)
        folder.chmod(0o700)
        if folder.stat().st_uid != self.uid:
            for path in [*folder.rglob("*"), folder]:
                os.chown(path, self.uid, self.gid, follow_symlinks=False)


def identity_reaching(*paths: Path) -> Identity:
    if os.geteuid() != 0:
        return Identity(os.geteuid(), os.getegid())
    user = _system_user()
    uid, gid = user.pw_uid, user.pw_gid
    dropped = Identity(uid, gid, popen_options={"user": uid, "group": gid, "extra_groups": []})
    closed = [path for path in paths if not dropped.can_reach(path)]
    if not closed:
        return dropped
    # Inside a folder that only root may enter, a user namespace gives up root's privileges and
    # keeps its files, so nobody's permissions need loosening.
    confined = Identity(0, 0, ("unshare", f"--map-user={uid}", f"--map-group={gid}"))
    if all(confined.can_reach(path) for path in paths):
        return confined
    raise CannotStart(
        f"PostgreSQL cannot run as root, and the user {user.pw_name} cannot reach {closed[0]}. "
        "Set BRANCHWISE_DATA and BRANCHWISE_CACHE to folders outside any private one, "
        "or run Branchwise as an ordinary user."
    )


def _system_user() -> pwd.struct_passwd:
    useradd = shutil.which("useradd") or shutil.which("/usr/sbin/useradd")
    if useradd and not _lookup(SYSTEM_USER):
        options = ["--system", "--no-create-home", "--shell", "/usr/sbin/nologin"]
        subprocess.run([useradd, *options, SYSTEM_USER], capture_output=True)
    return _lookup(SYSTEM_USER) or pwd.getpwnam("nobody")


def _lookup(name: str) -> pwd.struct_passwd | None:
    try:
        return pwd.getpwnam(name)
    except KeyError:
        return None
