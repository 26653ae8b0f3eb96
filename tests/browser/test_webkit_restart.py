"""WebKit holds a frame's storage only in memory, and the tag must outlast that."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.host_pages import loyalty_page, on_another_site, tag
from tests.support.page import HARNESS

VISIT = Path(__file__).parents[1] / "support/webkit_visit.py"
WIN = """
addEventListener("tea-memory:ready", () => top !== self && queueMicrotask(() => {
  localStorage.setItem("canary", "1");
  harness.fakeClock();
  harness.playToTheEnd({ remembers: true });
}));
addEventListener("tea-memory:reward", ({ detail }) => top === self && report(detail.code));"""
LOOK = """
addEventListener("tea-memory:ready", () => top !== self && queueMicrotask(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  all("[data-action=rewards]")[0].click();
  const codes = all("dialog code").map((code) => code.textContent);
  const stamps = all("dialog .tm-stamped").length;
  all("[data-action=done]")[0].click();
  all("[data-action=options]")[0].click();
  report([codes, stamps, all(".tm-records tbody tr").length, localStorage.getItem("canary")]);
}));"""


@pytest.mark.release
def test_a_win_in_the_tag_is_there_after_the_browser_has_quit(serve, shop_site, tmp_path):
    shop, game = serve(), serve(shop_site('[[reward]]\ncode = "TEN"\n[stamps]\ndays = 5'))
    shop.outside["club.html"] = loyalty_page(tag(on_another_site(game)))

    def run_browser(script):
        (tmp_path / "script.js").write_text(HARNESS + script)
        arguments = [tmp_path / "profile", shop.url + "club.html", tmp_path / "script.js"]
        command = ["xvfb-run", "-a", "/usr/bin/python3", VISIT, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.stdout, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    assert run_browser(WIN) == "TEN"
    # The frame's own storage has gone, and so this does test what it is meant to.
    assert run_browser(LOOK) == [["TEN"], 1, 1, None]
