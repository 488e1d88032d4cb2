# Prints the folder of the Arm GCC's C headers, for Clang. Usage: sh mk/newlib.sh [CROSS_PREFIX]
# The command ends in a comment, so that it runs with Windows line ends too.
"${1-arm-none-eabi-}gcc" -E -include string.h -xc /dev/null | sed -n 's|^# 1 "\(.*\)/string\.h".*|\1|p' | head -n 1 #
