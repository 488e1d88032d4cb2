/* The context string, the pre-hash and the external mu of FIPS 204 and 205, as both drivers take
 * them. */
#ifndef PERK_MODE_H
#define PERK_MODE_H

#include "../base/compiler.h"
#include "sig.h"

/* Behind the NIST API, ML-DSA alone has a context string, and that is empty. */
#if PERK_NIST_ONLY && !PERK_WITH_ML_DSA
#define PERK_HAS_CONTEXTS 0
#else
#define PERK_HAS_CONTEXTS 1
#endif

typedef struct {
    const perk_sig *scheme;
    const uint8_t *context;
    size_t context_size;
    unsigned pre_hash;
    const uint8_t *mu;
    size_t mu_size;
} perk_mode;

/* Of either kind of request. The functions are inlined, so this takes no room. */
#define PERK_MODE_OF(scheme, r)                                                                    \
    (perk_mode) {                                                                                  \
        scheme, (r)->context, (r)->context_size, (r)->pre_hash, (r)->mu, (r)->mu_size              \
    }

/* The size of a pre-hash's digest, or 0 if there is no such hash. */
static PERK_INLINE size_t perk_pre_hash_bytes(unsigned pre_hash) {
    static const uint8_t bytes[] = {0, 32, 48, 64, 28, 28, 32, 28, 32, 48, 64, 32, 64};
    pre_hash &= ~(unsigned)PERK_PRE_HASH_ALLOW_WEAK;
    return pre_hash < sizeof bytes ? bytes[pre_hash] : 0;
}

/* Like a key's digest, a pre-hash needs twice the bits of the scheme's security level. */
static PERK_INLINE int perk_mode_is_valid(perk_mode m) {
    if (PERK_NIST_ONLY)
        return (PERK_HAS_CONTEXTS || !m.scheme->context_max) &&
               !(m.context_size | m.pre_hash | (uintptr_t)m.mu);
    if (m.mu || m.mu_size)
        return m.mu && m.mu_size && m.mu_size == m.scheme->mu_bytes && !m.context_size &&
               !m.pre_hash;
    const size_t least = m.pre_hash & PERK_PRE_HASH_ALLOW_WEAK ? 1 : m.scheme->key_digest_bytes;
    return (m.context || !m.context_size) && m.context_size <= m.scheme->context_max &&
           (!m.pre_hash || (m.scheme->context_max && perk_pre_hash_bytes(m.pre_hash) >= least));
}

/* A digest has its exact size, and with mu there is no message. */
static PERK_INLINE int perk_mode_takes(perk_mode m, uint64_t message_size) {
    return PERK_NIST_ONLY || (!m.mu && !m.pre_hash) ||
           message_size == perk_pre_hash_bytes(m.pre_hash);
}

/* Byte `at` of what M' has before the message, or -1 past its end: the mode, the context's size,
 * the context, and in pre-hash mode the hash's OID. */
static PERK_INLINE int perk_mode_prefix_byte(perk_mode m, size_t at) {
    static const uint8_t nist_hashes[] = {6, 9, 0x60, 0x86, 0x48, 1, 0x65, 3, 4, 2};
    if (!PERK_HAS_CONTEXTS || !m.scheme->context_max) return -1;
    if (PERK_NIST_ONLY) return at < 2 ? 0 : -1;
    if (at == 0) return m.pre_hash != 0;
    if (at == 1) return (int)m.context_size;
    at -= 2;
    if (at < m.context_size) return m.context[at];
    at -= m.context_size;
    if (!m.pre_hash || at > sizeof nist_hashes) return -1;
    return at < sizeof nist_hashes ? nist_hashes[at] : (uint8_t)m.pre_hash;
}

#endif
