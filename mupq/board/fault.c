/* Turns stray accesses into faults, and faults into reports. */
#include "board.h"
#include "hal.h"
#include "registers.h"

#define SCB_CFSR 0xE000ED28u
#define SCB_MMFAR 0xE000ED34u
#define SCB_BFAR 0xE000ED38u
#define MPU_CTRL 0xE000ED94u
#define MPU_RBAR 0xE000ED9Cu
#define MPU_RASR 0xE000EDA0u

enum { MMARVALID = BIT(7), BFARVALID = BIT(15), STACKING_ERRORS = BIT(4) | BIT(12) };
enum { MPU_ON_OVER_DEFAULT_MAP = 5, SELECT_REGION = BIT(4), REGION_ON = 1 };
enum { NO_ACCESS = 0, READ_ONLY_MEMORY = 6 << 24 | BIT(17) };

/* What the core pushes when it takes an exception. */
struct frame {
    uint32_t r0, r1, r2, r3, r12, lr;
    const uint16_t *pc;
};

void board_guard_memory(void) {
    for (uint32_t i = 0; i < PORT_GUARDS; i++) {
        const struct port_guard *guard = &port_facts.guards[i];
        if (!guard->log2_size) continue;
        uint32_t access = guard->access == GUARD_READ_ONLY ? READ_ONLY_MEMORY : NO_ACCESS;
        reg_write(MPU_RBAR, guard->base | SELECT_REGION | i);
        reg_write(MPU_RASR, access | (guard->log2_size - 1) << 1 | REGION_ON);
    }
    reg_write(MPU_CTRL, MPU_ON_OVER_DEFAULT_MAP);
}

static bool is_unanswered_semihosting(const struct frame *frame, uint32_t status) {
    return status == 0 && hal_is_emulated() && *frame->pc == BOARD_SEMIHOSTING_CALL;
}

static uint32_t faulting_address(uint32_t status) {
    if (status & MMARVALID) return reg_read(SCB_MMFAR);
    return status & BFARVALID ? reg_read(SCB_BFAR) : 0;
}

void board_on_fault(void) {
    struct frame *frame;
    __asm__ volatile("mrs %0, psp" : "=r"(frame));
    uint32_t status = reg_read(SCB_CFSR);
    if ((uintptr_t)frame < (uintptr_t)board_stack_floor || (status & STACKING_ERRORS)) {
        board_begin_failure("stack-overflow");
        board_report_word((uint32_t)hal_get_stack_size());
    } else if (is_unanswered_semihosting(frame, status)) {
        frame->r0 = UINT32_MAX;
        frame->pc++;
        return;
    } else {
        board_begin_failure("hard-fault");
        board_report_word((uint32_t)(uintptr_t)frame->pc);
        board_report_word(frame->lr);
        board_report_word(status);
        board_report_word(faulting_address(status));
    }
    hal_send_str("");
    board_finish(false);
}
