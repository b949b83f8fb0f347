from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from games.core.refusals import Refusal


def race(*moves):
    """Start the moves together, each on its own thread and connection. Gives each one's result, or its ErrorCode."""
    line = Barrier(len(moves))

    def dash(move):
        line.wait()
        try:
            return move()
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(moves)) as pool:
        return list(pool.map(dash, moves))
