/* Clears every register of a 64-bit machine that a callee may change. Secrets pass through the
 * vector registers in our kernels, in a compiler's copies and in the C library's. */
#include "wipe_stack.h"

#if PERK_WIPES_WIDE_REGISTERS

/* clang-format off */
#define FROM_8(X) X(8) X(9) X(10) X(11)
#define FIRST_16(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) FROM_8(X) X(12) X(13) X(14) X(15)
#define NEXT_16(X) X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23) \
                   X(24) X(25) X(26) X(27) X(28) X(29) X(30) X(31)
/* clang-format on */

#if defined(__aarch64__)

#define X(n) "x" #n,
#define V(n) "v" #n,
#define CLEAR_X(n) "mov x" #n ", #0\n"
#define CLEAR_V(n) "movi v" #n ".16b, #0\n"

PERK_NOINLINE void perk_wipe_wide_registers(void) {
#if defined(__ARM_NEON)
    __asm__ volatile(FIRST_16(CLEAR_V) NEXT_16(CLEAR_V) : : : FIRST_16(V) NEXT_16(V) "memory");
#endif
    size_t next; /* x18, unless the system reserves that: only the compiler knows */
    __asm__ volatile(FIRST_16(CLEAR_X) CLEAR_X(16) CLEAR_X(17) "mov %x0, #0\n cmp x0, #0"
                     : "=r"(next)
                     :
                     : FIRST_16(X) X(16) X(17) "cc", "memory");
}

#else

#define R(n) "r" #n,
#define XMM(n) "xmm" #n,
#define CLEAR_R(n) "xor %%r" #n "d, %%r" #n "d\n"
#define CLEAR_XMM(n) "pxor %%xmm" #n ", %%xmm" #n "\n"
#define CLEAR_ZMM(n) "vpxord %%zmm" #n ", %%zmm" #n ", %%zmm" #n "\n"

#if PERK_X86_64
__attribute__((target("avx512f"))) static void wipe_avx512(void) {
    __asm__ volatile(NEXT_16(CLEAR_ZMM) : : : NEXT_16(XMM) "memory");
}
#endif

PERK_NOINLINE void perk_wipe_wide_registers(void) {
#if PERK_X86_64
    if (__builtin_cpu_supports("avx512f")) wipe_avx512();
    if (__builtin_cpu_supports("avx")) __asm__ volatile("vzeroupper" : : : FIRST_16(XMM) "memory");
#endif
#if defined(__SSE2__)
    __asm__ volatile(FIRST_16(CLEAR_XMM) : : : FIRST_16(XMM) "memory");
#endif
    __asm__ volatile(FROM_8(CLEAR_R) "xor %%eax, %%eax\n xor %%ecx, %%ecx\n xor %%edx, %%edx\n"
                                     "xor %%esi, %%esi\n xor %%edi, %%edi"
                     :
                     :
                     : FROM_8(R) "rax", "rcx", "rdx", "rsi", "rdi", "cc", "memory");
}

#endif

#endif
