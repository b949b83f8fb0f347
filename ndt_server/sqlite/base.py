"""Django's SQLite backend, with writers in line, and without work that costs a small query more than SQLite does."""

import os
from collections import defaultdict
from datetime import UTC, datetime
from threading import Lock
from typing import Any

from django.db.backends.sqlite3 import base, operations

from games.core.storage_errors import MissingDatabase

# SQLite's own waiters poll, ever more slowly, so at a busy server an unlucky one waits for seconds.
_LINES: defaultdict[str, Lock] = defaultdict(Lock)
_LONGEST_IN_LINE_SECONDS = 5


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: list[str] | None = None) -> str:
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class _Operations(operations.DatabaseOperations):
    def convert_datetimefield_value(self, value: Any, expression: Any, connection: Any) -> Any:
        if type(value) is datetime and value.tzinfo is None and connection.timezone is UTC:
            return value.replace(tzinfo=UTC)
        return super().convert_datetimefield_value(value, expression, connection)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = _Operations
    file_must_exist = False
    """Set by a server. SQLite would make a new file in place of a deleted one, or go on writing to the old."""
    _turn: "Lock | None" = None
    _opened_file: int | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._opened_file = self._file_id() if self.file_must_exist else None
        return super().get_new_connection(conn_params)

    def _file_id(self) -> int:
        try:
            return os.stat(self.settings_dict["NAME"]).st_ino  # noqa: PTH116 - Every move comes this way.
        except FileNotFoundError:
            raise MissingDatabase from None

    def _ensure_same_file(self) -> None:
        found = self._file_id()
        if self._opened_file not in (None, found):
            raise MissingDatabase
        self._opened_file = found

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def _start_transaction_under_autocommit(self) -> None:
        if self.file_must_exist:
            self._ensure_same_file()
        # The line is only for fairness. SQLite's lock still decides, and other processes meet only that.
        line = _LINES[str(self.settings_dict["NAME"])]
        self._turn = line if line.acquire(timeout=_LONGEST_IN_LINE_SECONDS) else None
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self._end_turn()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn:
            turn.release()
