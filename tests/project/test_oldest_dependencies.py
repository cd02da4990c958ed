"""The program runs on the lowest versions that pyproject.toml allows."""

import subprocess
import sys

import pytest

from tests.support import ROOT

SMOKE = """
import json, subprocess, sys, urllib.request
from pathlib import Path
from zilla.terminal.main import run
from zilla.terminal.usage import COMMANDS

Path("my.toml").write_bytes('name = "Küche"\\ndecks = 2'.encode("cp1252"))
lines = ["--help", "--version", *(f"{command} --help" for command in COMMANDS)]
lines += ["tables --table my.toml --lang de", "chart", "odds A7 --up 9", "play", "drill"]
lines += ["history", "review", "simulate --rounds 1000 --workers 1"]
for line in lines:
    assert run(line.split()) == 0, line
assert run(["play", "--seed", "x"]) == 2

import gymnasium, zilla.gym
from gymnasium.utils.env_checker import check_env
check_env(gymnasium.make("zilla/Blackjack-v0").unwrapped)

serve = [sys.executable, "-m", "zilla", "serve", "--no-browser", "--port", "0"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
    try:
        url = server.stdout.readline().strip()
        client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"<html" in client.open(url).read()
        sit = urllib.request.Request(
            url + "api/sit", b'{"table": "zilla"}', {"Content-Type": "application/json"}
        )
        assert "revision" in json.load(client.open(sit))
    finally:
        server.terminate()
"""


@pytest.mark.slow
def test_every_command_and_the_server_work(tmp_path):
    def uv(*arguments):
        subprocess.run([sys.executable, "-m", "uv", "--system-certs", *arguments], check=True)

    python = tmp_path / "venv" / "bin" / "python"
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    # On a newer Python, the lowest version that has a wheel for it.
    lowest = ("--resolution", "lowest-direct", "--only-binary", ":all:")
    needed = ("--requirements", ROOT / "pyproject.toml", "--extra", "sim", "--extra", "gym")
    uv("pip", "install", "--python", python, *lowest, *needed)
    uv("pip", "install", "--python", python, "--no-deps", ROOT)
    smoke = subprocess.run(
        [python, "-c", SMOKE], cwd=tmp_path, input="stand\n", capture_output=True, encoding="utf-8"
    )
    assert smoke.returncode == 0, smoke.stderr
    assert "Küche" in smoke.stdout
