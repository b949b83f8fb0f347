from tests.faults.run import REQUIRED_KINDS, SHARED_WEIGHTS, Run
from tests.faults.site import Site


def test_no_move_is_lost_or_doubled_on_postgresql_and_redis(tmp_path):
    with Site(tmp_path, shared=True) as site:
        run = Run(site, seed=1).play(moves=160, faults=len(SHARED_WEIGHTS))
    assert run.faults.keys() == SHARED_WEIGHTS.keys()
    assert run.made.total() >= 160
    assert run.made.keys() >= REQUIRED_KINDS
    assert run.tally["over the socket"]
    assert run.tally["fell back on HTTP"]
    assert run.audits == 1
