"""Installs the product elsewhere, from a git URL, with no Node on PATH, and starts it: `python -m tests.installed`.

That builds the wheel from the committed tree, as `uv build` would.
"""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.live import Client, Server

ROOT = Path(__file__).resolve().parent.parent


def main():
    uv = shutil.which("uv")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (tools := folder / "tools").mkdir()
        programs = (path for place in reversed(os.get_exec_path()) for path in Path(place).glob("*"))
        for name, path in {path.name: path for path in programs}.items():
            if not name.startswith(("node", "npm", "npx", "corepack")):
                (tools / name).symlink_to(path)
        subprocess.run([uv, "venv", "--quiet", folder / "venv"], cwd=ROOT, check=True)
        environment = {**os.environ, "PATH": str(tools), "VIRTUAL_ENV": str(folder / "venv")}
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
        install = [uv, "pip", "install", "--quiet", f"git+{ROOT.as_uri()}@{commit}"]
        subprocess.run(install, cwd=folder, env=environment, check=True)

        with Server(
            folder, command=[str(folder / "venv/bin/ndt")], env={"PATH": str(tools)}, first_start=True
        ) as server:
            visitor = Client(server)
            script = re.search(r'<script[^>]* src="\./(assets/[^"]+)"', visitor.http.get("/").text)[1]
            assert "javascript" in visitor.http.get(f"/{script}").headers["content-type"]
            (manual,) = folder.glob("venv/**/spa/assets/ManualPage-*.js")
            assert "# Your characters" in visitor.http.get(f"/assets/{manual.name}").text
            assert visitor.http.get("/static/admin/css/base.css").status_code == 200
            picture = visitor.query("{ standardDeck { pictureUrl } }")["standardDeck"][0]["pictureUrl"]
            assert "<svg" in visitor.http.get(f"/{picture}").text
            french = visitor.post("{ standardDeck { name } }", headers={"Accept-Language": "fr"})
            assert {"name": "Souverain de Pierre"} in french.json()["data"]["standardDeck"]
            for ruleset in ("TOURISTS", "BEYOND"):
                campaign = visitor.move("openReadyMadeCampaign", "campaign { id }", ruleset=ruleset)["campaign"]
                visitor.move("offerCharacterSet", campaignId=campaign["id"])
    print("The installed wheel serves the web app, the manual and both games, in French too.")


if __name__ == "__main__":
    main()
