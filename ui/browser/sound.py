"""Short chimes, made with Web Audio. They run on the audio clock, so they need no timers."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ui.browser.dom import call_async

# Each note is (hertz, seconds until it starts, seconds that it rings).
CHIMES: dict[str, list[tuple[float, float, float]]] = {
    "flip": [(587, 0, 0.09)],
    "match": [(659, 0, 0.25), (988, 0.09, 0.45)],
    "miss": [(262, 0, 0.16), (220, 0.11, 0.28)],
    "win": [(523, 0, 0.4), (659, 0.12, 0.4), (784, 0.24, 0.4), (1047, 0.36, 1.0)],
    "full_card": [
        (523, 0, 0.3),
        (659, 0.1, 0.3),
        (784, 0.2, 0.3),
        (1047, 0.3, 0.4),
        (784, 0.5, 0.3),
        (1319, 0.65, 1.3),
    ],
    "green": [(392, 0, 0.5)],
    "red": [(330, 0, 0.5)],
    "yellow": [(523, 0, 0.5)],
    "blue": [(262, 0, 0.5)],
}
SCALE = (0, 2, 4, 7, 9, 12)  # in semitones


class Sound:
    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._audio: Any = None

    def unlock(self) -> bool:
        """Starts or resumes the audio, which a browser may allow only during a tap or a key."""
        if not self._is_on():
            return False
        try:
            if self._audio is None or self._audio.state == "closed":
                self._audio = js.AudioContext.new()
            if self._audio.state != "running":
                call_async(self._audio, "resume")
        except (JsException, AttributeError):
            return False
        return True

    def play(self, chime: str, step: int = 0) -> None:
        """`step` raises the chime by that many notes of a scale."""
        pitch = 2 ** (SCALE[min(step, len(SCALE) - 1)] / 12)
        if self.unlock():
            with suppress(JsException):
                for hertz, wait, length in CHIMES[chime]:
                    self._play_note(hertz * pitch, wait, length)

    def close(self) -> None:
        if self._audio is not None:
            call_async(self._audio, "close")

    def _play_note(self, hertz: float, wait: float, length: float) -> None:
        start = self._audio.currentTime + wait
        tone, volume = self._audio.createOscillator(), self._audio.createGain()
        tone.type = "triangle"
        tone.frequency.value = hertz
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(0.2, start + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(volume)
        volume.connect(self._audio.destination)
        tone.start(start)
        tone.stop(start + length)
