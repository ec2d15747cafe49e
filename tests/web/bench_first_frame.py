"""Times the first frame of the page that `.ci/web` builds, from disk in headless Chromium."""

import shutil
import statistics
import time
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize, sync_playwright

PAGE = Path(__file__).parents[2] / "target" / "web" / "cardrow.html"
RUNS = 11

# A timeout that is set in an animation frame fires once that frame has been painted.
STOPWATCH = """
new MutationObserver((_, observer) => {
  if (document.querySelector("#screen pre")) {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.painted = performance.now())));
  }
}).observe(document, { childList: true, subtree: true });
"""


def first_frame(browser: Browser, address: str, size: ViewportSize) -> float:
    """Milliseconds from the start of navigation, in a new tab with nothing cached."""
    with browser.new_context(viewport=size) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        # Starting the tab's process is no part of the page's time.
        time.sleep(1.5)
        page.goto(address)
        return float(page.wait_for_function("window.painted").json_value())


def main() -> None:
    desktop = ViewportSize(width=1280, height=800)
    phone = ViewportSize(width=390, height=844)
    cases = [
        ("one word, for scale", "data:text/html,<main id=screen><pre>word", desktop),
        ("1280x800", PAGE.as_uri(), desktop),
        ("390x844", PAGE.as_uri(), phone),
    ]
    print(f"size: {PAGE.stat().st_size / 1e6:.2f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, address, size in cases:
            times = [first_frame(browser, address, size) for _ in range(RUNS)]
            print(
                f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
            )


if __name__ == "__main__":
    main()
