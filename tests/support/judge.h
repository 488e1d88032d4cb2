/* What judge.c needs of the machine that it runs on, besides board_print(). */
#ifndef JUDGE_H
#define JUDGE_H

#include <stddef.h>
#include <stdint.h>

/* Reads from the file of cases. Returns 0 at its end. */
int judge_receive(void *out, size_t size);

/* Memory that lasts until the next judge_release(). Under ASan it ends exactly there. */
uint8_t *judge_take(size_t size);
void judge_release(void);

#endif
