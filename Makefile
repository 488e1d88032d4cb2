# `make help` lists the targets. Each job has a file in mk/.
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.SUFFIXES:

CROSS_PREFIX ?= arm-none-eabi-
PYTHON := .venv/bin/python
SETUP = CROSS_PREFIX="$(CROSS)" tools/setup.sh
Q ?= @

FIRST := mk/words.mk mk/folder.mk mk/sources.mk
include $(FIRST)
CROSS := $(call expand_home,$(CROSS_PREFIX))
include $(filter-out $(FIRST),$(sort $(wildcard mk/*.mk)))

.PHONY: help
help: ## this list
	@sed -n 's/^\([a-z][a-z-]*\):.*## \(.*\)/\1|\2/p' $(sort $(wildcard Makefile mk/*.mk)) | sort | \
	    awk -F'|' '{ printf "  make %-16s %s\n", $$1, $$2 }'
