# Reads and checks what the user sets. A bad value stops make before it changes a file.
quote = '$(subst ','\'',$1)'
from_environment = $(filter environment,$(origin $1))

# $(call expand_home,VARIABLES): most shells leave the ~ of KEY=~/vendor as it is.
expand_home = $(foreach name,$1,$(if $(filter ~/%,$(firstword $($(name)))), \
    $(eval override $(name) := $$(HOME)$$(patsubst ~/%,/%,$$($(name))))))

# $(call announce_environment,VARIABLES): for names so common that they may be another tool's.
announce_environment = $(foreach name,$1,$(if $(call from_environment,$(name)), \
    $(info $(name) is taken from the environment)))

# $(call require_decimal,VARIABLE,MAXIMUM): C would read 010 as 8, and 3.10 as 3.
require_decimal = $(if $(shell n=$(call quote,$($1)); \
        case $$n in (''|*[!0-9]*|0?*|???????????*) ;; (*) [ $$n -le $2 ] && echo ok;; esac),, \
    $(error $1 is '$($1)', but must be a plain decimal from 0 to $2, with no leading zero))

# $(call require_key_names,VARIABLES): an empty one is a script's slip, not a wish for a trial key.
require_key_names = $(foreach name,$1,$(if $(filter undefined,$(origin $(name))),, \
    $(if $(filter-out %.pub %.key,$(lastword $($(name)))),, \
        $(error $(name) must name a key pair as `perk keygen -o` does, without .pub or .key))))
