/* SHA-2 under pqm4's names. A context has pqm4's size; what it holds is private. */
#ifndef SHA2_H
#define SHA2_H

#include <stddef.h>
#include <stdint.h>

#define SHA2_DECLARE(name, context_bytes)                                                          \
    typedef struct {                                                                               \
        uint8_t ctx[context_bytes];                                                                \
    } name##ctx;                                                                                   \
    void name##_inc_init(name##ctx *state);                                                        \
    void name##_inc_blocks(name##ctx *state, const uint8_t *in, size_t blocks);                    \
    void name##_inc_finalize(uint8_t *out, name##ctx *state, const uint8_t *in, size_t size);      \
    void name##_inc_ctx_clone(name##ctx *to, const name##ctx *from);                               \
    void name##_inc_ctx_release(name##ctx *state);                                                 \
    void name(uint8_t *out, const uint8_t *in, size_t size)

SHA2_DECLARE(sha224, 40);
SHA2_DECLARE(sha256, 40);
SHA2_DECLARE(sha384, 72);
SHA2_DECLARE(sha512, 72);

#endif
