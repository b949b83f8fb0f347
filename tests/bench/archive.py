"""Time and peak memory of `ndt export` and `ndt import`, for two lengths of log: `python -m tests.bench.archive`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SIZES = (0, 10_000, 100_000)


def fill(entries):
    """Run in a process of its own. The ready-made Tourists campaign, with its log repeated to that length."""
    from ndt_server.cli.startup import open_data_dir

    open_data_dir(None, create=True)
    from games.engine.callers import Caller
    from games.features.joining.commands.ready_made import open_ready_made
    from games.models import Campaign, LogEntry, new_id

    campaign_id = open_ready_made(Caller(None), None, "TOURISTS").campaign_id
    real = list(LogEntry.objects.values())
    copies = (
        {**real[n % len(real)], "seq": None, "id": new_id(), "version": n + 10} for n in range(entries - len(real))
    )
    LogEntry.objects.bulk_create((LogEntry(**copy) for copy in copies), batch_size=2000)
    Campaign.objects.update(version=entries + 10)
    print(campaign_id)


def measure(*arguments):
    process = subprocess.Popen([sys.executable, "-m", "ndt_server", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB"


def main():
    print("| Log entries | Archive | Export | Import |\n|---|---|---|---|")
    for entries in SIZES:
        with TemporaryDirectory() as scratch:
            home, away, file = (Path(scratch) / name for name in ("home", "away", "campaign.zip"))
            filling = [sys.executable, "-c", f"from tests.bench.archive import fill; fill({entries})"]
            campaign_id = subprocess.check_output(filling, env={**os.environ, "NDT_DATA_DIR": str(home)}, text=True)
            out = measure("export", campaign_id.strip(), file, "--data-dir", home)
            back = measure("import", file, "--data-dir", away)
            print(f"| {entries:,} | {file.stat().st_size / 1e6:.2f} MB | {out} | {back} |")


if __name__ == "__main__":
    main()
