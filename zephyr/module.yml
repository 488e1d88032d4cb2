name: perk
samples:
  - zephyr/sample
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
  sysbuild-cmake: zephyr/sysbuild
  sysbuild-kconfig: zephyr/sysbuild/Kconfig
