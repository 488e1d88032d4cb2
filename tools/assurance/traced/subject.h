/* What a program under test is made of. It is linked with a main() that calls it once. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include <stddef.h>
#include <stdint.h>

enum { SUBJECT_INPUT_BYTES = 1 << 14, SUBJECT_OUTPUT_BYTES = 1 << 18 };
enum { SUBJECT_WORKSPACE_BYTES = 1 << 20 };

typedef struct {
    uint8_t input[SUBJECT_INPUT_BYTES];         /* the secrets */
    uint8_t output[SUBJECT_OUTPUT_BYTES];       /* what the call makes public */
    uint8_t secret_output[SUBJECT_INPUT_BYTES]; /* and what it does not */
    uint8_t workspace[SUBJECT_WORKSPACE_BYTES];
} subject_memory;

/* The arguments end with a null pointer. */
int subject(subject_memory *memory, char **arguments);

#endif
