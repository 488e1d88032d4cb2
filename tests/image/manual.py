"""The snippets of docs/mcuboot.md, from which the tests of the port and the module start."""

import re

from tests.support.paths import ROOT

_TEXT = (ROOT / "docs/mcuboot.md").read_text()
TRUST_C, KCONFIG, CONFIG_H = re.findall(r"```(?:c|ini)\n(.*?)```", _TEXT, re.S)[:3]
