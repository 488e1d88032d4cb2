/* cSHAKE of NIST SP 800-185 under pqm4's names. As in pqm4, it does not turn into SHAKE when both
 * strings are empty, which the standard asks for. */
#ifndef SP800_185_H
#define SP800_185_H

#include "fips202.h"

#define SP800_185_DECLARE(hash, kind)                                                              \
    void hash##_inc_init(kind##incctx *state, const uint8_t *name, size_t name_size,               \
                         const uint8_t *custom, size_t custom_size);                               \
    void hash##_inc_absorb(kind##incctx *state, const uint8_t *in, size_t size);                   \
    void hash##_inc_finalize(kind##incctx *state);                                                 \
    void hash##_inc_squeeze(uint8_t *out, size_t size, kind##incctx *state);                       \
    void hash##_inc_ctx_clone(kind##incctx *to, const kind##incctx *from);                         \
    void hash##_inc_ctx_release(kind##incctx *state);                                              \
    void hash(uint8_t *out, size_t out_size, const uint8_t *name, size_t name_size,                \
              const uint8_t *custom, size_t custom_size, const uint8_t *in, size_t size)

SP800_185_DECLARE(cshake128, shake128);
SP800_185_DECLARE(cshake256, shake256);

#endif
