name: perk
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
