# The checks that docs/internals/checks.md describes.
FUZZ_SECONDS ?= 600
GLITCH_BUILD ?= m4 gcc -Os

.PHONY: check-ct check-glitch fuzz
check-ct: ## timing, wiping and stack checks on the Thumb binary: [CT_BUILD="m33 clang -Oz"]
	$(Q)$(SETUP) host arm clang valgrind aarch64 ccache python-dev
	$(Q)$(ALONE) CT_BUILD="$(CT_BUILD)" $(CACHED) $(PYTHON) -m pytest -n auto --tb=short tests/assurance \
	    $(if $(CT_BUILD),-k "not nist and not planted and not emulator")

check-glitch: ## skip instructions in the verifiers: [GLITCH_TARGETS="falcon image"] [GLITCH_BUILD="m3 clang -Os"] [GLITCH_CASES=]
	$(Q)$(SETUP) host arm clang ccache python-dev
	$(Q)$(CACHED) $(PYTHON) -m tests.assurance.glitch --build "$(GLITCH_BUILD)" \
	    --only "$(GLITCH_CASES)" $(GLITCH_TARGETS)

fuzz: ## fuzz each parser and print its coverage: [FUZZ_SECONDS=600] [FUZZ_TARGETS=]
	$(Q)$(SETUP) host clang ccache python
	$(Q)$(CACHED) $(PYTHON) -m tests.fuzz.campaign --seconds $(FUZZ_SECONDS) $(FUZZ_TARGETS)
