.PHONY: bench-host
bench-host: ## time every scheme on this machine, and write the figures into docs/servers.md
	$(Q)$(SETUP) host
	$(Q)python3 -m tools.bench.host
