"""A light vibration, on a device that has one."""

import js


def vibrate(milliseconds: int) -> None:
    navigator = js.navigator
    # Before a first tap, a browser refuses it with an error in the console.
    was_tapped = getattr(getattr(navigator, "userActivation", None), "hasBeenActive", False)
    is_motion_reduced = js.matchMedia("(prefers-reduced-motion: reduce)").matches
    if hasattr(navigator, "vibrate") and was_tapped and not is_motion_reduced:
        navigator.vibrate(milliseconds)
