"""When `ndt serve` builds the web app, in a checkout of a few files with npm replaced."""

import pytest

from ndt_server import spa_build


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in ("hatch_build.py", "schema.graphql", "frontend/package.json", "frontend/package-lock.json"):
        write(tmp_path / name, "first")
    folders = {"ROOT": "", "FRONTEND": "frontend", "BUNDLE": "ndt_server/spa", "PACKAGES": "frontend/node_modules"}
    for name, folder in folders.items():
        monkeypatch.setattr(spa_build, name, tmp_path / folder)
    return tmp_path


@pytest.fixture
def build(checkout, monkeypatch):
    """Calls `ensure_built`, and returns what that asked of npm."""

    def run():
        asked = []

        def npm(*args, quiet):
            asked.append("install" if args[0] == "ci" else "build")
            write(spa_build.PACKAGES / "react" if args[0] == "ci" else spa_build.BUNDLE / "index.html", "")

        monkeypatch.setattr(spa_build, "npm", npm)
        spa_build.ensure_built()
        return asked

    return run


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ("frontend/src/main.tsx", ["build"]),
        ("schema.graphql", ["build"]),
        ("docs/players/table.md", ["build"]),
        ("docs/hosting/speed.md", []),
        ("frontend/package-lock.json", ["install", "build"]),
        ("frontend/src/api/generated/moves.ts", []),
    ],
)
def test_only_what_a_change_makes_stale_is_done_again(checkout, build, changed, expected):
    assert build() == ["install", "build"]
    write(checkout / changed, "second")
    assert build() == expected


def test_a_deleted_bundle_is_built_again(build):
    build()
    (spa_build.BUNDLE / "index.html").unlink()
    assert build() == ["build"]


def test_an_installed_wheel_builds_nothing(checkout, build):
    (checkout / "frontend/package.json").unlink()
    assert build() == []


def test_a_failure_carries_what_npm_said(checkout):
    write(checkout / "frontend/package.json", "{}")
    with pytest.raises(spa_build.BuildError, match="Missing script"):
        spa_build.npm("run", "build", quiet=True)
