/* H_msg, H and T_l of the SHA2 sets (FIPS 205, section 11.2), written once for both hashes. The
 * file that includes this one defines:
 *
 *   SUITE            the name of the suite
 *   sha              the type of its hash
 *   SHA(name)        that name in common/sha2, for the suite's hash
 *   SHA_BYTES        the size of its digest
 *   hash_of()        one of the two open hashes
 *   seed()           compresses the block of PK.seed, for every function
 *   seeded()         the state that this leaves for H and T_l
 */
#include "sha2_chain.h"

static void begin_message(perk_slh_state *s) {
    SHA(init)(hash_of(s, PERK_SLH_SHORT));
}

static void absorb(perk_slh_state *s, perk_slh_hash which, const uint8_t *bytes, size_t size) {
    SHA(absorb)(hash_of(s, which), bytes, size);
}

/* MGF1 of R, PK.seed and the message's hash. That hash lies where the last block of output goes. */
static void end_message(perk_slh_state *s) {
    uint8_t *const inner = s->digest + sizeof s->digest - SHA_BYTES;
    uint8_t counter[4] = {0};
    SHA(finish)(hash_of(s, PERK_SLH_SHORT), inner, SHA_BYTES);
    for (uint8_t *out = s->digest; out <= inner; out += SHA_BYTES, counter[3]++) {
        begin_message(s);
        absorb(s, PERK_SLH_SHORT, s->node, s->n);
        absorb(s, PERK_SLH_SHORT, s->key, s->n);
        absorb(s, PERK_SLH_SHORT, inner, SHA_BYTES);
        absorb(s, PERK_SLH_SHORT, counter, sizeof counter);
        SHA(finish)(hash_of(s, PERK_SLH_SHORT), out, SHA_BYTES);
    }
    seed(s);
}

static void begin(perk_slh_state *s, perk_slh_hash which) {
    sha *hash = hash_of(s, which);
    memcpy(hash->state, seeded(s), sizeof hash->state);
    perk_slh_compress_address(hash->block, s->address);
    hash->size = sizeof hash->block + PERK_SLH_COMPRESSED_ADDRESS_BYTES;
}

static void end(perk_slh_state *s, perk_slh_hash which) {
    SHA(finish)(hash_of(s, which), s->node, s->n);
}

const perk_slh_suite SUITE = {begin_message, end_message, begin, absorb, end, perk_slh_sha2_chain};
