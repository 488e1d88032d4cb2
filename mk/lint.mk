.PHONY: lint format kernels
lint: ## clang-format, clang-tidy, ruff and mypy
	$(Q)$(SETUP) host arm aarch64-gcc lint python-dev
	$(Q)$(PYTHON) -m tools.lint

format: ## rewrite the C and Python in the project's style
	$(Q)$(SETUP) lint python-dev
	$(Q)$(PYTHON) -m tools.lint --format

kernels: ## write the assembly, the tables and mk/schemes.txt afresh from tools/kernels
	$(Q)python3 -m tools.kernels
