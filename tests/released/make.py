"""Runs a released commit, and keeps the files that it writes: `python -m tests.released.make COMMIT`.

A release's files are written once and then never changed, since they stand for what people already have.
"""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent


def main(commit):
    source = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=HERE.parents[1])
    with TemporaryDirectory() as scratch:
        code, data, written = (Path(scratch, name) for name in ("code", "data", "written"))
        zipfile.ZipFile(io.BytesIO(source)).extractall(code)
        written.mkdir()
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("NDT_", "DATABASE_URL"))}
        env = {**inherited, "PYTHONPATH": str(code), "NDT_DATA_DIR": str(data), "NDT_RATE_SCALE": "1000"}
        subprocess.run([sys.executable, HERE / f"play_{commit}.py", written], cwd=code, env=env, check=True)
        shutil.move(written, HERE / commit)


if __name__ == "__main__":
    main(sys.argv[1])
