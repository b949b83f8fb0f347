"""Moves every Python package to its newest allowed version, and pins them all in pyproject.toml."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = ROOT / "pyproject.toml"
PINS = re.compile(r"^constraint-dependencies = \[\n.*?^\]\n", re.DOTALL | re.MULTILINE)


def pin(requirements: list[str]) -> None:
    lines = "".join(f'    "{requirement}",\n' for requirement in requirements)
    PYPROJECT.write_text(PINS.sub(lambda _: f"constraint-dependencies = [\n{lines}]\n", PYPROJECT.read_text()))


def main() -> None:
    pin([])
    subprocess.run(["uv", "lock", "--upgrade"], cwd=ROOT, check=True)
    export = ["uv", "export", "--no-hashes", "--no-header", "--no-annotate", "--no-emit-project"]
    pin(subprocess.check_output(export, cwd=ROOT, text=True).splitlines())


if __name__ == "__main__":
    main()
