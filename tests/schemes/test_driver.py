from tests.support.builds import HOST, execute, link
from tests.support.verifying import HERE


def test_the_driver_checks_its_arguments_and_its_families(tmp_path):
    program = link(HOST, tmp_path / "driver", HERE / "driver.c")
    assert execute(HOST, program) == ["100 checks"]
