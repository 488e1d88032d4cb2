/* As much of Zephyr as the sample uses, for a host. */
#include <stdio.h>

#define CONFIG_MAIN_STACK_SIZE 4096
#define printk printf
#define k_thread_stack_space_get(thread, unused) (*(unused) = 4000, 0)
