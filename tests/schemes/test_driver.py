from schemes.support import HERE, HOST, execute, link


def test_the_driver_checks_its_arguments_and_its_families(tmp_path):
    program = link(HOST, tmp_path / "driver", HERE / "driver.c")
    assert execute(HOST, program) == ["100 checks"]
