# Keys for the examples that verify. A pair whose name starts with trial- is a trial key, and make
# creates those in OUT as it needs them.
SCHEME ?= perk-128-fast-3
$(call announce_environment,SCHEME)

# Each takes the name of one pair.
is_trial = $(filter trial-%,$(notdir $(lastword $1)))
is_real = $(if $(call is_trial,$1),,$1)
made_here = $(filter $(OUT)/trial-%,$(1:=.pub))

$(OUT)/trial-%.pub:
	mkdir -p $(@D)
	"$(PERK_COMMAND)" keygen -s $(SCHEME) -o $(@:.pub=)
.PRECIOUS: $(OUT)/trial-%.pub

# $(call export_key,KEY,ARRAY) prints the header ARRAY.h. An example may set EXPORT_OPTIONS.
EXPORT_OPTIONS :=
export_key = PERK_ALLOW_BROKEN=$(PERK_ALLOW_BROKEN) "$(PERK_COMMAND)" export $(EXPORT_OPTIONS) -p "$1.pub" -n $2

# $(call protect_real_key,ARRAY,VARIABLES), in a build for trial keys, stops make if an earlier one
# left any other key in ARRAY.h. VARIABLES are those that name keys. Without the command no header
# can be compared, but none can be replaced either.
protect_real_key = $(if $(shell $(holds_real_key)), \
    $(error $(OUT) holds a build for a real key, which this make would replace with one for a trial \
        key. Set $(firstword $2) again, or choose another folder with OUT))
holds_real_key = [ -s $(OUT)/$1.h ] && command -v "$(PERK_COMMAND)" >/dev/null || exit 0; \
    for key in $(OUT)/trial-*.pub $(foreach name,$2,"$($(name)).pub"); do \
        [ "$$($(call export_key,$${key%.pub},$1) 2>/dev/null | grep 0x)" = "$$(grep 0x $(OUT)/$1.h)" ] && exit 0; \
    done; echo yes

# $(call size_first,HEADERS) is the options for a small library with the families of those exported
# keys. In 8 kB, a family on its own can afford the medium Keccak, but PERK and ML-DSA cannot.
families_in = $(sort $(shell sed -n 's/^.define .*_FAMILY "\(.*\)"/\1/p' $1 2>/dev/null))
size_first = PERK_COMPACT=1 PERK_SCHEMES="$(families_in)" \
    $(if $(or $(word 2,$(families_in)),$(filter perk ml-dsa,$(families_in))),,PERK_KECCAK=medium)
