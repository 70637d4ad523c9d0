"""Installs the last commit in each supported way, outside the checkout, and uses the site that each one serves."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

from scripts.serving import serving

ROOT = Path(__file__).resolve().parent.parent
FLOP = {
    "board": "Kh8d5d",
    "ranges": ["88 55 KQs AdQd 7s6s", "AA AK QQ JTs"],
    "players": [0, 1],
    "stacks": [2000, 2000],
    "pot": 600,
    "big_blind": 100,
    "model": "chips",
}


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


def pip_install(folder: Path, requirement: object) -> Path:
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check", requirement)
    return folder


def from_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, f"git+file://{ROOT}")
    return pip_install(folder / "env", next(folder.glob("*.whl")))


def from_git(folder: Path) -> Path:
    return pip_install(folder / "env", f"git+file://{ROOT}")


def as_the_dockerfile_does(folder: Path) -> Path:
    """From only what .dockerignore lets in."""
    run("git", "clone", "--quiet", ROOT, source := folder / "source")
    kept = re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    for path in source.iterdir():
        if path.name not in kept:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    run(source / "scripts/install", folder / "env")
    shutil.rmtree(source)
    return folder / "env"


def is_solved(flop: Any) -> bool:
    """To within 0.5% of the pot, and with every chip accounted for."""
    chips = 2 * 2000 + 600
    return bool(flop["decisions"] and flop["error"] <= 0.5 and round(sum(flop["equity"])) == chips)


def use(url: str) -> None:
    def read(path: str, body: bytes | None = None) -> bytes:
        request = urllib.request.Request(url + path, body, {"Accept-Language": "es"})
        with urllib.request.urlopen(request) as reply:
            if reply.status != 202:
                return bytes(reply.read())
        time.sleep(int(reply.headers["Retry-After"]))
        return read(reply.headers["Location"])

    def ask(route: str, question: object) -> Any:
        return json.loads(read(f"/api/v1/{route}", json.dumps(question).encode()))

    page = read("/push-fold/").decode()
    login = read("/admin/login/").decode()
    spot = {"stacks": [1000, 1000], "small_blind": 50, "big_blind": 100, "model": "chips"}
    assets = re.findall('"(/static/[^"]+)"', page + login)
    checks = {
        "Spanish": "Ciega grande" in page,
        "presets": "Sit &amp; Go de 9" in page,
        "the admin": "Contraseña" in login,
        "static files": len(assets) > 5 and all(map(read, assets)),
        "a solve": round(ask("pushfold", spot)["decisions"][0]["percent"]) == 58,
        "the flop's tables": len(ask("preflop", spot)["decisions"]) > 2,
        "a solve of a flop": is_solved(ask("postflop", FLOP)),
        "the match-ups": round(ask("equity", {"ranges": ["AA", "KK"]})["equity"][0], 2) == 0.82,
        "a chart with raises": b"range-text" in read("/charts/?players=9&stack=60&ante=bb&raises=true"),
        "the guide": b"Revisa un torneo" in read("/guide/players/"),
    }
    if failed := [name for name, holds in checks.items() if not holds]:
        sys.exit(f"Missing from the installed site: {', '.join(failed)}")


if __name__ == "__main__":
    for install in (from_wheel, from_git, as_the_dockerfile_does):
        with tempfile.TemporaryDirectory() as scratch:
            with serving(Path(scratch, "data"), install(Path(scratch)) / "bin/pokercalc") as site:
                use(site.url)
            print(f"ok    {install.__name__}", flush=True)
