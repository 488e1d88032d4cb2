.PHONY: bench bench-check paper-tables
bench: ## measure the schemes and write the figures into the docs: [SCHEME="schemes, families or boot"]
	$(Q)$(SETUP) host arm qemu aarch64 python-dev
	$(Q)$(ALONE) $(PYTHON) -m tools.bench $(call given,SCHEME)

bench-check: ## fail if cycles, RAM or flash of one scheme of each family grew by over 1%
	$(Q)$(SETUP) host arm qemu aarch64 python-dev
	$(Q)$(ALONE) $(PYTHON) -m tools.bench --check

paper-tables: ## the papers' tables beside our figures: [PLATFORM=] [UART=] [SCHEME="..."]
	$(Q)$(SETUP) host python
	$(Q)$(ALONE) $(PYTHON) -m tools.bench.paper $(if $(PLATFORM),-p "$(PLATFORM)") \
	    $(if $(UART),-u "$(UART)") --sets $(call given,SCHEME)
