"""The way into a callback on a Cortex-M: see common/secret/callback.h."""

from .assembly import File, function

NAME, ALIASES = "perk_call_progress", ("perk_call_write", "perk_call_fill")


def unless_r9_is_reserved(*lines: str) -> list[str]:
    """A reserved r9 is the firmware's: the callback must find it, and may change it."""
    return ["#if !PERK_RESERVED_R9", *lines, "#endif"]


def body() -> list[str]:
    """In the instructions of the Cortex-M0, which can push only low registers. r3 is the callback,
    and is pushed to keep the stack aligned."""
    save = ["push {r4-r7, lr}", "mov r4, r8", *unless_r9_is_reserved("mov r5, r9")]
    save += ["mov r6, r10", "mov r7, r11"]
    clear = ["movs r4, #0", "movs r5, #0", "movs r6, #0", "adds r7, r4, r4"]
    clear += [f"mov r{n}, r4" for n in (8, 10, 11, 12)] + unless_r9_is_reserved("mov r9, r4")
    clear += ["#if defined(__ARM_FEATURE_SIMD32)", "uadd8 r4, r4, r4", "#endif"]
    restore = ["mov r8, r4", *unless_r9_is_reserved("mov r9, r5"), "mov r10, r6", "mov r11, r7"]
    return [*save, "push {r3-r7}", *clear, "blx r3", "pop {r3-r7}", *restore, "pop {r4-r7, pc}"]


def generate() -> list[str]:
    aliases = [line for a in ALIASES for line in (f".global {a}", f".thumb_set {a}, {NAME}")]
    head = ['#include "callback_options.h"', "#if PERK_CLEARS_FOR_CALLBACKS"]
    return [*head, *function(NAME, body()), *aliases, "#endif"]


FILES = [File("common/secret/callback_thumb.S", "callback.h has its twin.", generate)]
