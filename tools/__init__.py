"""Build steps, and the browser set-up that tests and benchmarks share."""
