# The harness itself runs as ./test.py and its kin; see docs/harness.md.

# SCHEME and IMPL have defaults for other targets. Here they count only when given.
given = $(if $(filter command environment,$(firstword $(origin $(1)))),$($(1)))

.PHONY: pqm4-export
pqm4-export: ## drop-in folders for a pqm4 checkout: DEST= [SCHEME="..."] [IMPL="..."]
	$(Q)$(SETUP) host
	$(Q)python3 -m mupq.export --dest $(call quote,$(DEST)) --schemes $(call quote,$(call given,SCHEME)) \
	    --impls $(call quote,$(call given,IMPL))
