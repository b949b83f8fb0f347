from tests.faults.run import SHARED_WEIGHTS, Run
from tests.faults.site import Site


def test_no_move_is_lost_or_doubled_on_postgresql_and_redis(tmp_path):
    with Site(tmp_path, shared=True) as site:
        run = Run(site, seed=1).play(moves=160, faults=len(SHARED_WEIGHTS))
    assert run.faults.keys() == SHARED_WEIGHTS.keys()
    assert run.made.total() >= 160
    assert run.audits == 1
