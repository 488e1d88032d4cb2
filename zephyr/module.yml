name: perk
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
  sysbuild-cmake: zephyr/sysbuild
