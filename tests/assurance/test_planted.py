"""Each checker finds the fault that was planted for it, at its line, and no other."""

import functools
import re
from pathlib import Path

import pytest

from tools.assurance.image import Image
from tools.assurance.machine import Machine, Option, Thread
from tools.assurance.stack import CallGraph
from tools.assurance.toolchain import Build, CheckError, thumb_image

IN_C = Path(__file__).with_name("planted.c")
IN_ASSEMBLY = Path(__file__).with_name("planted_kernels.S")
BUILDS = [
    Build(core, compiler, optimisation)
    for core in ("m0plus", "m3", "m4")
    for compiler in ("gcc", "clang")
    for optimisation in ("-O0", "-O3")
]
M4 = Build()
QUICK = ("m0plus gcc -O0", "m3 clang -O3", "m4 gcc -O3", "m4 clang -O0")
every_build = pytest.mark.parametrize(
    "build",
    [pytest.param(b, id=str(b), marks=[pytest.mark.long] * (str(b) not in QUICK)) for b in BUILDS],
)


@functools.cache
def planted(source, build):
    roots = re.findall(r"^(?:PLANTED\(|kernel )(\w+)", source.read_text(), re.MULTILINE)
    return Image(thumb_image(build, source.stem, [source], roots))


def run(source, build, name, options=Option.NONE):
    image = planted(source, build)
    machine = Machine(image)
    secret = machine.allocate("key", bytes(range(3, 11)), secret=8)
    thread = Thread(machine, options)
    thread.call(image.symbols[name], [secret.address, machine.allocate("workspace", 64).address])
    return thread, thread.findings(image), thread.residue([secret])


def place(source, name):
    lines = source.read_text().splitlines()
    (number,) = (n for n, line in enumerate(lines, 1) if line.endswith(f"/* {name} */"))
    return f"tests/assurance/{source.name}:{number} "


@every_build
@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("secret_branch", "a branch depends|slow instruction"),
        ("secret_guard", "a branch depends|slow instruction"),
        ("secret_load", "an address depends"),
        ("secret_store", "an address depends"),
        ("secret_flash_index", "an address depends"),
        ("secret_detour", "an address depends"),
        ("secret_after_mark", "an address depends"),
    ],
)
def test_a_leak_in_c_is_named_by_its_line(build, name, complaint):
    _, findings, _ = run(IN_C, build, name)
    assert any(re.match(f"{place(IN_C, name)}.*({complaint})", text) for text in findings), findings


@every_build
def test_a_secret_division_is_found_also_where_a_helper_does_it(build):
    _, findings, _ = run(IN_C, build, "secret_division")
    assert findings
    for text in findings:
        assert place(IN_C, "secret_division") in text
        assert ("a branch" if build.core == "m0plus" else "a division") in text


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_long_multiplication_counts_only_where_its_time_varies(compiler):
    build = Build("m3", compiler, "-O3")
    (finding,) = run(IN_C, build, "secret_product", Option.LONG_MULTIPLY_VARIES)[1]
    assert re.match(f"{place(IN_C, 'secret_product')}.*long multiplication", finding)
    assert run(IN_C, build, "secret_product")[1] == []


@pytest.mark.parametrize(
    ("name", "faults"), [("secret_load", 0), ("secret_store", 0), ("secret_flash_index", 1)]
)
def test_cacheless_ram_excuses_no_table_in_flash(name, faults):
    assert len(run(IN_C, M4, name, Option.RAM_IS_CACHELESS)[1]) == faults


@every_build
@pytest.mark.parametrize("name", ["sound_mask", "sound_public_bits", "sound_marks"])
def test_sound_code_passes(build, name):
    assert run(IN_C, build, name, Option.LONG_MULTIPLY_VARIES)[1] == []


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("conditional_move_then_load", "an address depends"),
        ("select_then_load", "an address depends"),
        ("conditional_store", "slow instruction"),
        ("compare_and_branch", "a branch depends"),
        ("clobbered_register", "callee-saved register"),
        ("unbalanced_stack", "or sp changed"),
        ("misaligned_call", "misaligned"),
        ("below_stack", "below sp"),
    ],
)
def test_a_fault_in_a_kernel_is_named_by_its_line(name, complaint):
    (finding,) = run(IN_ASSEMBLY, M4, name)[1]
    assert re.match(f"{place(IN_ASSEMBLY, name)}.*{complaint}", finding)


def test_the_fpu_is_refused():
    (finding,) = run(IN_ASSEMBLY, M4, "floating_point")[1]
    assert "uses the FPU" in finding


def test_conditional_arithmetic_passes_and_leaves_nothing_once_cleared():
    assert run(IN_ASSEMBLY, M4, "sound_comparator")[1:] == ([], [])


@pytest.mark.parametrize(
    ("source", "name", "complaint"),
    [
        (IN_C, "unwiped_stack", "160 secret bytes are left in the stack"),
        (IN_C, "unwiped_buffer", "1 secret bytes are left in the workspace, at offsets 13 to 13"),
        (IN_ASSEMBLY, "unwiped_register", "a secret is left in r12"),
        (IN_ASSEMBLY, "unwiped_flag", "a secret is left in C"),
    ],
)
def test_a_skipped_wipe_is_found(source, name, complaint):
    assert any(text.startswith(complaint) for text in run(source, M4, name)[2])


def test_an_interrupt_leaves_the_registers_on_the_stack():
    (left,) = run(IN_ASSEMBLY, M4, "sound_comparator", Option.INTERRUPTS)[2]
    assert left.endswith("in the stack, 1 to 96 bytes below sp")


def test_an_interrupt_spoils_a_frame_that_was_given_back():
    assert run(IN_ASSEMBLY, M4, "lapsed_frame")[0].result == 77
    assert run(IN_ASSEMBLY, M4, "lapsed_frame", Option.INTERRUPTS)[0].result != 77


@every_build
def test_the_stack_bound_covers_a_path_that_never_runs(build):
    graph = CallGraph(planted(IN_C, build), far_jumps=build.core == "m0plus")
    bound = graph.bound("hidden_depth")
    assert bound.path == ("hidden_depth", "deep")
    assert run(IN_C, build, "hidden_depth")[0].stack_used < 100
    assert 3000 < bound.depth < 3100
    assert graph.bound("unwiped_stack").depth == run(IN_C, build, "unwiped_stack")[0].stack_used


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("growing_stack", "depths|sp changed"),
        ("unbalanced_stack", "sp"),
        ("recursive", "recursive"),
    ],
)
def test_a_stack_without_a_bound_is_refused(name, complaint):
    with pytest.raises(CheckError, match=complaint):
        CallGraph(planted(IN_ASSEMBLY, M4)).bound(name)
