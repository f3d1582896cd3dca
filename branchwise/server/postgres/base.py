"""Left to itself, the pool makes each request wait out its timeout for a server that is down.

After a restart it sleeps ever longer between its dead connections, and can time out on a healthy
server.
"""

from typing import Any, ClassVar

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class Connection(psycopg.Connection[Any]):
    # Whether the last attempt to connect failed, the pool's own included.
    was_refused: ClassVar[bool] = False

    @classmethod
    def connect(cls, *arguments: Any, **options: Any) -> Any:
        try:
            connection = super().connect(*arguments, **options)
        except psycopg.OperationalError:
            cls.was_refused = True
            raise
        cls.was_refused = False
        return connection


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings: dict[str, Any], *arguments: Any, **options: Any) -> None:
        super().__init__(settings, *arguments, **options)
        if pool := settings["OPTIONS"].get("pool"):
            pool["connection_class"] = Connection

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        # A pool that is yet to open would wait for a server that is not there.
        is_in_doubt = self.pool.closed
        while True:
            if is_in_doubt or Connection.was_refused:
                Connection.connect(**conn_params).close()
            connection = super().get_new_connection(conn_params)
            try:
                ConnectionPool.check_connection(connection)
            except psycopg.Error:
                connection.close()
                self.pool.putconn(connection)
                is_in_doubt = True
            else:
                return connection
