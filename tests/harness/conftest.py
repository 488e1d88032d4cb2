import os
import pty
import tty
from types import SimpleNamespace

import pytest


@pytest.fixture
def terminal():
    master, slave = pty.openpty()
    tty.setraw(slave)
    yield SimpleNamespace(master=master, device=os.ttyname(slave))
    os.close(slave)
    os.close(master)
