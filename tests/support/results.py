"""The library's results. Programs depend on these numbers, so they are not read from its header."""

OK, ARGUMENT, STATE, WORKSPACE, RANDOM, KEY, SIGNATURE = range(0, -7, -1)
READ, FORMAT, WRITE, CANCELLED = range(-7, -11, -1)
