"""The manual's snippets, from which the tests of the port and the module start."""

import re

from tests.support.paths import ROOT

_TEXT = (ROOT / "docs/mcuboot.md").read_text()
TRUST_C, CONFIG_H = re.findall(r"```c\n(.*?)```", _TEXT, re.S)
SYSBUILD_CONF, ALONE_CONF, TRUST_CONF = re.findall(r"```ini\n(.*?)```", _TEXT, re.S)
PRJ_CONF = re.search(r"## Zephyr.*?```\n(.*?)```", (ROOT / "docs/linking.md").read_text(), re.S)[1]
