"""The CPU time of a search that finds nothing, and so reads a whole log: `python -m tests.bench.search`."""

import os
import time
from tempfile import TemporaryDirectory

from tests.bench.archive import fill

ENTRIES = 20_000


def main():
    with TemporaryDirectory() as scratch:
        os.environ["NDT_DATA_DIR"] = scratch
        fill(ENTRIES)
        from games.engine.view.seat_access import SeatAccess
        from games.features.search.matching import Terms
        from games.features.search.scan import Wanted, search
        from games.models import Role, Seat

        access, wanted = SeatAccess(Seat.objects.get(role=Role.GM)), Wanted(Terms.of("zyzzyva"))
        started = time.process_time()
        pages = [search(access, wanted, 20, None)]
        while pages[-1].cursor:
            pages.append(search(access, wanted, 20, pages[-1].cursor))
        spent = time.process_time() - started
        print(f"{sum(page.effort for page in pages):,} passages in {len(pages)} requests: {spent:.2f} s of CPU")


if __name__ == "__main__":
    main()
