"""The page in headless Chromium, and the command to check it against."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, sync_playwright

TARGET = Path(__file__).parents[2] / "target"


class Command:
    """The `cardrow` command, with a home folder of its own."""

    def __init__(self, home: Path) -> None:
        self.home = home

    def json(self, *arguments: str) -> dict[str, Any]:
        run = subprocess.run(
            [TARGET / "debug" / "cardrow", *arguments, "--json"],
            env={**os.environ, "CARDROW_HOME": str(self.home)},
            capture_output=True,
            check=True,
        )
        result: dict[str, Any] = json.loads(run.stdout)
        return result


@pytest.fixture
def cardrow(tmp_path: Path) -> Command:
    return Command(tmp_path)


@pytest.fixture(scope="session")
def address() -> str:
    return (TARGET / "web" / "cardrow.html").as_uri()


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def browser(chromium: Browser) -> Iterator[Browser]:
    yield chromium
    for context in chromium.contexts:
        context.close()
