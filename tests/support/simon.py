"""Helpers that play Simon Says in a browser."""

from itertools import groupby


def pad(page, colour):
    return page.one(f'button[aria-label="{colour}"]')


def watch(page):
    """Runs the playback, and returns each light and how long it lasted."""
    frames = page.js("""
        const frames = [];
        harness.tick(200);
        while (document.querySelector("p[aria-live]").textContent === "Watch…") {
          const mayPress = document.querySelector(".tm-pad:enabled");
          if (mayPress && !document.querySelector(".pad-lit")) throw Error();
          if (frames.length > 999) throw Error();
          frames.push([...document.querySelectorAll(".pad-lit")].map((e) => e.ariaLabel).join());
          harness.tick(20);
        }
        return frames""")
    assert page.outcome == "Your turn"
    return [(colour, 20 * len(list(run))) for colour, run in groupby(frames) if colour]
