/* slh_verify_internal of FIPS 205, in the signature's own order, n bytes at a time. */
#include "slh_dsa.h"

#if PERK_WITH_SLH_DSA

enum { WOTS_HASH, WOTS_PK, TREE, FORS_TREE, FORS_ROOTS }; /* the types of address */
enum { LG_W = 4, W = 16, CHECKSUM_DIGITS = 3 };

static PERK_INLINE void set_field(perk_slh_state *s, size_t at, uint32_t value) {
    perk_store32_big(s->address + at, value);
}

/* setTypeAndClear, then setKeyPairAddress. */
static void set_type(perk_slh_state *s, uint32_t type, uint32_t key_pair) {
    set_field(s, PERK_SLH_TYPE, type);
    set_field(s, PERK_SLH_KEY_PAIR, key_pair);
    set_field(s, PERK_SLH_CHAIN_OR_HEIGHT, 0);
    set_field(s, PERK_SLH_STEP_OR_INDEX, 0);
}

/* The number in the `count` bits of the digest that end before bit `end`, highest bit first. */
static PERK_NOINLINE uint32_t digest_bits(const perk_slh_state *s, unsigned end, unsigned count) {
    uint32_t value = 0;
    for (unsigned at = end - count; at < end; at++)
        value = value << 1 | ((uint32_t)s->digest[at / 8] >> (7 - at % 8) & 1);
    return value;
}

static PERK_INLINE unsigned whole_bytes(unsigned bits) {
    return (bits + 7) & ~7u;
}

/* Takes the node from leaf `index` to its tree's root, along an authentication path. This is the
 * second half of both Algorithm 11 and Algorithm 17. */
static int climb(perk_slh_state *s, uint32_t index, unsigned tree_height) {
    const perk_slh_suite *suite = s->suite;
    for (unsigned height = 1; height <= tree_height; height++, index /= 2) {
        const int result = perk_sig_read_signature(s->in, s->sibling, s->n);
        if (result != PERK_OK) return result;
        set_field(s, PERK_SLH_CHAIN_OR_HEIGHT, height);
        set_field(s, PERK_SLH_STEP_OR_INDEX, index / 2);
        suite->begin(s, PERK_SLH_SHORT);
        suite->absorb(s, PERK_SLH_SHORT, index % 2 ? s->sibling : s->node, s->n);
        suite->absorb(s, PERK_SLH_SHORT, index % 2 ? s->node : s->sibling, s->n);
        suite->end(s, PERK_SLH_SHORT);
    }
    return PERK_OK;
}

/* Reads a node, and applies F to it `steps` times, from these last two words of the address. */
static void read_and_chain(perk_slh_state *s, uint32_t chain, uint32_t first, unsigned steps) {
    set_field(s, PERK_SLH_CHAIN_OR_HEIGHT, chain);
    set_field(s, PERK_SLH_STEP_OR_INDEX, first);
    if (perk_sig_read_signature(s->in, s->node, s->n) == PERK_OK && steps)
        s->suite->chain(s, steps);
}

/* Algorithm 17, fors_pkFromSig. */
static int fors_pk_from_sig(perk_slh_state *s, const perk_slh_parameters *set, uint32_t leaf) {
    set_type(s, FORS_ROOTS, leaf);
    s->suite->begin(s, PERK_SLH_LIST);
    set_type(s, FORS_TREE, leaf);
    for (unsigned i = 0; i < set->k; i++) {
        const uint32_t index = (uint32_t)i << set->a | digest_bits(s, (i + 1) * set->a, set->a);
        read_and_chain(s, 0, index, 1);
        const int result = climb(s, index, set->a);
        if (result != PERK_OK) return result;
        s->suite->absorb(s, PERK_SLH_LIST, s->node, s->n);
    }
    s->suite->end(s, PERK_SLH_LIST);
    return PERK_OK;
}

/* Algorithm 8, wots_pkFromSig, for a signature of the node. */
static void wots_pk_from_sig(perk_slh_state *s, uint32_t leaf) {
    const unsigned len1 = 2 * (unsigned)s->n;
    unsigned checksum = 0;
    memcpy(s->digest, s->node, s->n);
    set_type(s, WOTS_PK, leaf);
    s->suite->begin(s, PERK_SLH_LIST);
    set_type(s, WOTS_HASH, leaf);
    for (unsigned i = 0; i < len1 + CHECKSUM_DIGITS; i++) {
        const unsigned digit = (i < len1 ? (unsigned)s->digest[i / 2] >> (i % 2 ? 0 : LG_W)
                                         : checksum >> LG_W * (len1 + CHECKSUM_DIGITS - 1 - i)) %
                               W;
        if (i < len1) checksum += W - 1 - digit;
        read_and_chain(s, i, digit, W - 1 - digit);
        s->suite->absorb(s, PERK_SLH_LIST, s->node, s->n);
    }
    memset(s->node, 0, s->n); /* or a skipped hash would let a forger plant a true leaf here */
    s->suite->end(s, PERK_SLH_LIST);
}

/* Algorithm 11, xmss_pkFromSig. */
static int xmss_pk_from_sig(perk_slh_state *s, const perk_slh_parameters *set, uint32_t leaf) {
    wots_pk_from_sig(s, leaf);
    set_type(s, TREE, 0);
    return climb(s, leaf, set->h_prime);
}

/* Moves the address to the tree above, and returns the leaf there that signs this tree's root. */
static uint32_t next_layer(perk_slh_state *s, unsigned h_prime) {
    const uint32_t high = perk_load32_big(s->address + PERK_SLH_TREE);
    const uint32_t low = perk_load32_big(s->address + PERK_SLH_TREE + 4);
    s->address[PERK_SLH_LAYER + 3]++;
    set_field(s, PERK_SLH_TREE, high >> h_prime);
    set_field(s, PERK_SLH_TREE + 4, low >> h_prime | high << (32 - h_prime));
    return low & ((1u << h_prime) - 1);
}

/* H_msg(R, PK.seed, PK.root, M'). */
static void hash_message(perk_slh_state *s) {
    const perk_slh_suite *suite = s->suite;
    suite->begin_message(s);
    suite->absorb(s, PERK_SLH_SHORT, s->node, s->n);
    suite->absorb(s, PERK_SLH_SHORT, s->key, 2 * s->n);
    for (size_t size; (size = perk_sig_read_message(s->in, s->digest, sizeof s->digest)) != 0;)
        suite->absorb(s, PERK_SLH_SHORT, s->digest, size);
    suite->end_message(s);
}

/* After the FORS indices, the digest has idx_tree and idx_leaf, each in the low bits of whole
 * bytes. Puts the first, of 54 to 64 bits, into an address of layer 0, and returns the second. */
static uint32_t first_layer(perk_slh_state *s, const perk_slh_parameters *set) {
    const unsigned tree_bits = (set->d - 1u) * set->h_prime;
    const unsigned tree_end = whole_bytes((unsigned)set->k * set->a) + whole_bytes(tree_bits);
    memset(s->address, 0, PERK_SLH_TREE);
    set_field(s, PERK_SLH_TREE, digest_bits(s, tree_end - 32, tree_bits - 32));
    set_field(s, PERK_SLH_TREE + 4, digest_bits(s, tree_end, 32));
    return digest_bits(s, tree_end + whole_bytes(set->h_prime), set->h_prime);
}

/* A key is as short as a digest, so it is its own. */
int perk_slh_read_key(perk_sig_input *in, void *workspace) {
    perk_slh_state *s = workspace;
    perk_sig_read_key(in, s->key, in->request->scheme->key_bytes);
    return perk_sig_check_key(in, s->key);
}

/* Algorithm 20, with the loop of Algorithm 13, ht_verify. */
int perk_slh_verify(perk_sig_input *in, void *workspace) {
    const perk_slh_parameters *set = in->request->scheme->parameters;
    perk_slh_state *s = workspace;
    s->n = set->n;
    s->suite = set->suite;
    s->in = in;

    perk_sig_read_signature(in, s->node, s->n);
    int result = perk_slh_read_key(in, s);
    if (result != PERK_OK) return result;
    hash_message(s);

    uint32_t leaf = first_layer(s, set);
    result = fors_pk_from_sig(s, set, leaf);
    for (unsigned layer = 0; layer < set->d && result == PERK_OK; layer++) {
        result = xmss_pk_from_sig(s, set, leaf);
        leaf = next_layer(s, set->h_prime);
    }
    if (result != PERK_OK) return result;
    return perk_check_digest(s->node, s->key + s->n, s->n, &in->tally);
}

#endif
