"""The library's results. Programs depend on these numbers, so they are not read from its header."""

OK, ARGUMENT, STATE, WORKSPACE, RANDOM, KEY, SIGNATURE = range(0, -7, -1)
READ, FORMAT, WRITE, CANCELLED, FAULT = range(-7, -12, -1)
