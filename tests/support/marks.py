from pathlib import Path

import pytest

CPU_FLAGS = set(Path("/proc/cpuinfo").read_text().split())


def long(*values, **options):
    """A case that only `make test-long` runs."""
    return pytest.param(*values, marks=pytest.mark.long, **options)


def needs_x86(*flags):
    """For a test that means nothing unless this is an x86-64 with these features."""
    missing = {"sse2", *flags} - CPU_FLAGS
    return pytest.mark.skipif(bool(missing), reason=f"the CPU lacks {sorted(missing)}")
