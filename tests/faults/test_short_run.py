import pytest

from tests.faults.run import REQUIRED_KINDS, WEIGHTS, Run
from tests.faults.site import Site


@pytest.mark.never_on_postgresql
def test_no_move_is_lost_or_doubled_on_sqlite(tmp_path):
    with Site(tmp_path, shared=False) as site:
        run = Run(site, seed=1).play(moves=100, faults=len(WEIGHTS))
    assert run.faults.keys() == WEIGHTS.keys()
    assert run.made.total() >= 100
    assert run.made.keys() >= REQUIRED_KINDS
    assert run.tally["over the socket"]
    assert run.tally["fell back on HTTP"]
    assert run.audits == 1
