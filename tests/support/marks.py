"""A helper for tests that repeat one slow check over several cases."""

import pytest


def in_release(*cases):
    """Marks the cases that `make test` leaves to `make test-release`."""
    values = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*each, marks=pytest.mark.release) for each in values]
