"""The helpers that several tests, or the tests and the benchmark, share."""
