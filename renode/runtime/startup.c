/* From reset to main, on either core. */
#include "host.h"

typedef void (*handler)(void);

/* From image.ld. */
extern uint32_t stack_top[], data_start[], data_end[], data_in_flash[], bss_start[], bss_end[];
extern const handler constructors_start[], constructors_end[];

int main(void);

/* The stores are volatile so that the loops do not become library calls, which would then count
 * towards every image's size. */
void reset(void) {
#ifdef __ARM_FP
    /* CPACR: the FPU is off after a reset, and its first instruction would fault. */
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20;
    __asm__ volatile("dsb; isb" : : : "memory");
#endif
    const uint32_t *from = data_in_flash;
    for (volatile uint32_t *to = data_start; to < data_end; to++)
        *to = *from++;
    for (volatile uint32_t *to = bss_start; to < bss_end; to++)
        *to = 0;
    for (const handler *constructor = constructors_start; constructor < constructors_end;)
        (*constructor++)();
    host_exit(main());
}

/* The probe sees the exception, and reports it. */
static void fault(void) {
    for (;;) {
    }
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    handler handlers[6];
} vectors = {stack_top, {reset, fault, fault, fault, fault, fault}};
