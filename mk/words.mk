# Functions on what the user typed.
comma := ,
space := $(subst x, ,x)
quote = '$(subst ','\'',$1)'
listed = $(sort $(subst $(comma), ,$1))
macro_case = $(if $(strip $1),$(shell echo $(call quote,$1) | tr a-z- A-Z_))

# A shell may leave the ~ of OUT=~/x alone.
expand_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(1:~%=%),$1)

# $(call cross_tool,PREFIX,NAME). A space is part of a path, or follows a launcher such as ccache.
cross_tool = $(if $(and $(word 2,$1),$(shell command -v "$1$2")),"$1$2",$1$2)

# $(call from_command_line,VARIABLE,DEFAULT)
from_command_line = $(if $(filter command,$(origin $1)),$($1),$2)

# $(call expect,VARIABLE,VALUES,ALLOWED) and $(call expect_one,VARIABLE,ALLOWED)
expect = $(if $(filter-out $3,$2),$(error $1: '$(filter-out $3,$2)' is not one of: $3))
expect_one = $(call expect,$1,$(subst $(space),$(comma),$(strip $($1))),$2)
