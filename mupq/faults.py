"""Puts a program's error lines (board/fault.c, linux/hal.c) into words."""

import signal

from mupq.firmware import Image

# By bit of the core's fault status register.
CAUSES = {
    0: "a jump to memory that holds no code",
    1: "an access to forbidden memory",
    8: "a jump to memory that does not exist",
    9: "an access to memory that does not exist",
    10: "a write to memory that does not exist",
    16: "an undefined instruction",
    17: "a jump to an address without the Thumb bit",
    19: "a coprocessor instruction",
    24: "an unaligned access",
}
HAS_ADDRESS = 1 << 7 | 1 << 15


def _hard_fault(image: Image, pc: int, lr: int, status: int, address: int) -> str:
    cause = next((text for bit, text in CAUSES.items() if status >> bit & 1), "an exception")
    if status & HAS_ADDRESS:
        cause += f" at {address:#010x}"
    place = image.function_at(pc) or f"a call from {image.function_at(lr - 2) or hex(lr)}"
    return f"HardFault in {place}: {cause}; look at the code at pc {pc:#010x}"


def explain(image: Image, error: str) -> str:
    match error.split():
        case ["hard-fault", *words]:
            return _hard_fault(image, *(int(word, 16) for word in words))
        case ["signal", number, pc]:
            cause, place = signal.Signals(int(number, 16)), image.function_at(int(pc, 16))
            return f"{cause.name} in {place or 'libc'}: {signal.strsignal(cause)}; use a debugger"
        case ["stack-overflow", size]:
            return (
                f"stack overflow: the image leaves {int(size, 16):,} bytes of stack; "
                f"{image.if_too_big}, or look for endless recursion"
            )
    return error
