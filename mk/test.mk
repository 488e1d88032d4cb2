TEST_TOOLS := host arm qemu openocd stlink valgrind clang packaging big-endian aarch64 ccache python-dev
PYTEST = $(PYTHON) -m pytest -q -n auto --maxprocesses 8 --dist loadscope $(PYTEST_FLAGS)

# The tests run make themselves, and must not inherit this run's variables or job server.
ALONE := env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL

# They compile the same files again and again, in many folders. With DEPEND, a miss does not run the
# preprocessor a second time.
CACHED = PATH="/usr/lib/ccache:$$PATH" CCACHE_DIR="$(CURDIR)/build/ccache" CCACHE_NOHASHDIR=1 \
    CCACHE_DEPEND=1

.PHONY: test test-long
test: ## the tests, on the host and on emulated chips: [MORE_TESTS=1], as in CI
	$(Q)$(SETUP) $(TEST_TOOLS)
	$(Q)$(ALONE) $(CACHED) $(PYTEST) -m "not long$(if $(filter 1,$(MORE_TESTS)), or ci)"

test-long: ## the sweeps that `make test` leaves out
	$(Q)$(SETUP) $(TEST_TOOLS)
	$(Q)$(ALONE) $(CACHED) $(PYTEST) -m long
