"""`make bench` runs this package, which measures the figures in docs/performance.md."""
