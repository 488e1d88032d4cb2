/* s1, s2 and y, one polynomial at a time, and their products with A. A function with a buffer is
 * not inlined, or that would lie on the stack while Keccak runs. */
#include "../../common/base/move.h"
#include "signer.h"

#if PERK_WITH_ML_DSA

/* H(seed || number), ready to be squeezed. */
static PERK_INLINE void start_stream(perk_sponge *sponge, const uint8_t *seed, unsigned number) {
    perk_sponge_init(sponge, PERK_SHAKE256_RATE);
    perk_sponge_absorb(sponge, seed, ML_DSA_RHO_PRIME_BYTES);
    perk_sponge_absorb_byte(sponge, number & 0xFF);
    perk_sponge_absorb_byte(sponge, number >> 8);
    perk_sponge_shake(sponge);
}

/* RejBoundedPoly and CoeffFromHalfByte (algorithms 31 and 15), for one block. Returns how far the
 * polynomial is. It may overshoot into the spare words of the wide one. */
static PERK_NOINLINE int32_t *sample_s(int32_t *at, const int32_t *end, const perk_lane *block,
                                       int32_t eta) {
    const uint32_t limit = eta == 2 ? 15 : 9, fifth = eta == 2 ? 205 : 0;
    uint8_t bytes[PERK_SHAKE256_RATE];
    perk_lanes_store(bytes, block, sizeof bytes / PERK_LANE_BYTES);
    for (const uint8_t *next = bytes; next != bytes + sizeof bytes && at < end; next += 4) {
        const uint32_t word = perk_load32(next);
        PERK_UNROLL(8) for (unsigned shift = 0; shift < 32; shift += 4) {
            const uint32_t half = word >> shift & 15, is_kept = (half - limit) >> 31;
            *at = eta - (int32_t)(half - (half * fifth >> 10) * 5);
            /* Public: a half-byte that is dropped is independent of those that are kept. */
            at += perk_declassify(is_kept);
        }
    }
    return at;
}

void perk_ml_dsa_load_s(perk_ml_dsa_signer *s, unsigned index) {
    perk_ml_dsa_memory *const m = s->m;
    if (s->key) {
        const uint8_t *packed = s->key + ML_DSA_S_AT + perk_ml_dsa_s_bytes(s, index);
        perk_ml_dsa_unpack(m->poly, packed, ML_DSA_N, &s->codes->s);
        return;
    }
    start_stream(&m->sponge, m->rho_prime, index); /* ExpandS (algorithm 33) */
    for (int32_t *at = m->poly; at < m->poly + ML_DSA_N;) {
        perk_sponge_next_block(&m->sponge);
        at = sample_s(at, m->poly + ML_DSA_N, m->sponge.lanes, s->codes->s.from);
    }
}

/* ExpandMask (algorithm 34). An attempt first asks for the columns in order. */
const uint8_t *perk_ml_dsa_start_y(perk_ml_dsa_signer *s, unsigned column) {
    const size_t size = ML_DSA_PACKED_BYTES(s->set->z_bits);
    if (column < s->masks_kept) return s->y + column * size;
    start_stream(&s->m->sponge, s->m->mask_seed, s->kappa + column);
    if (column >= s->masks) return NULL;
    perk_sponge_squeeze(&s->m->sponge, s->y + column * size, size);
    s->masks_kept++;
    return s->y + column * size;
}

static void load_y(perk_ml_dsa_signer *s, int32_t *poly, unsigned column) {
    const uint8_t *packed = perk_ml_dsa_start_y(s, column);
    if (!packed) {
        const size_t size = ML_DSA_PACKED_BYTES(s->set->z_bits);
        uint8_t *const in_place = (uint8_t *)(poly + ML_DSA_N) - size;
        perk_sponge_squeeze(&s->m->sponge, in_place, size);
        packed = in_place;
    }
    perk_ml_dsa_unpack(poly, packed, ML_DSA_N, &s->codes->y);
}

/* In the signature's buffer, entries leave room for the byte that is read before each. */
static uint8_t *entry_at(const perk_ml_dsa_signer *s, unsigned index) {
    if (index < s->entries) return (uint8_t *)&s->a[index];
    return s->job->out + 1 + (index - s->entries) * sizeof *s->a;
}

/* RejNTTPoly (algorithm 30), once the stream's first 256 candidates are in their place. Only one
 * candidate in a thousand is dropped, and its top seven bits are ones. So most are passed over,
 * eight at a time, for their last bytes. */
static void drop_candidates(uint8_t *field, perk_sponge *sponge) {
    uint8_t *const last = field + sizeof(perk_ml_dsa_row) - ML_DSA_FIELD_BYTES;
    while (field <= last) {
        uint8_t *const end = field + (size_t)8 * ML_DSA_FIELD_BYTES;
        unsigned carries = 0;
        PERK_UNROLL(8) for (size_t i = 0; i < 8; i++) {
            carries |= field[ML_DSA_FIELD_BYTES * i + 2] % 128u + 1;
        }
        for (; carries >= 128 && field != end; field += ML_DSA_FIELD_BYTES) {
            while (perk_ml_dsa_candidate(field) >= ML_DSA_Q) {
                perk_move(field, field + ML_DSA_FIELD_BYTES, (size_t)(last - field));
                perk_sponge_squeeze(sponge, last, ML_DSA_FIELD_BYTES);
            }
        }
        field = end;
    }
}

void perk_ml_dsa_keep_entries(perk_ml_dsa_signer *s, unsigned count) {
    PERK_SPONGES(sponges, &s->m->sponge);
    uint8_t *fields[PERK_WAYS];
    count = (unsigned)perk_min(count, (size_t)s->set->k * s->set->l);
    while (s->entries_kept < count && perk_signing_tick(s->job) == PERK_OK) {
        const unsigned ways = perk_ways_for(count - s->entries_kept);
        for (unsigned way = 0; way < ways; way++) {
            unsigned row = 0, column = s->entries_kept;
            for (; column >= s->set->l; row++) column -= s->set->l;
            perk_ml_dsa_start_entry(&sponges[way], s->m->rho, row, column);
            fields[way] = entry_at(s, s->entries_kept++);
        }
        perk_sponge4_squeeze(sponges, ways, fields, sizeof(perk_ml_dsa_row));
        for (unsigned way = 0; way < ways; way++) drop_candidates(fields[way], &sponges[way]);
    }
}

static PERK_NOINLINE size_t multiply_narrow(uint8_t *row, const int32_t *poly,
                                            const perk_lane *block, size_t done) {
    return perk_ml_dsa_multiply_bytes(row, poly, block, done, 0, ML_DSA_NARROW);
}

/* Adds `poly` times a column to the group's rows. The entries that are kept come first. */
static void add_column_times_poly(perk_ml_dsa_signer *s, unsigned row, unsigned end,
                                  unsigned column) {
    perk_ml_dsa_memory *const m = s->m;
    perk_ml_dsa_row *sum = s->w;
    for (unsigned index; row < end && (index = row * s->set->l + column) < s->entries_kept; row++)
        ML_DSA_SECRET(multiply_add)((uint8_t *)sum++, m->poly, entry_at(s, index), ML_DSA_N);
    if (ML_DSA_MULTIPLIES_LONG) {
        perk_ml_dsa_multiply_column(sum, m->poly, &m->sponge, m->rho, row, end, column);
        return;
    }
    for (; row < end; row++, sum++) {
        perk_ml_dsa_start_entry(&m->sponge, m->rho, row, column);
        for (size_t done = 0; done < ML_DSA_N;) {
            perk_sponge_next_block(&m->sponge);
            done = multiply_narrow((uint8_t *)sum, m->poly, m->sponge.lanes, done);
        }
    }
}

int perk_ml_dsa_multiply(perk_ml_dsa_signer *s, perk_ml_dsa_vector v, unsigned first,
                         unsigned end) {
    if (!s->transforms) memset(s->w, 0, (end - first) * sizeof *s->w);
    for (unsigned column = 0; column < s->set->l; column++) {
        if (perk_signing_tick(s->job) != PERK_OK) return s->job->progress.result;
        int32_t *const poly =
            s->transforms ? s->transforms + column * (size_t)ML_DSA_N : s->m->poly;
        if (v == ML_DSA_Y) {
            load_y(s, poly, column);
        } else {
            perk_ml_dsa_load_s(s, column);
            if (s->transforms) memcpy(poly, s->m->poly, sizeof(perk_ml_dsa_poly));
        }
        poly[0] += ML_DSA_NTT_LIFT;
        ML_DSA_SECRET(ntt)(poly, perk_ml_dsa_zetas);
        if (!s->transforms) add_column_times_poly(s, first, end, column);
    }
    return PERK_OK;
}

/* With `transforms` there is one group, and its products have waited until now. */
PERK_NOINLINE void perk_ml_dsa_take_row(perk_ml_dsa_signer *s, unsigned place) {
    int32_t *const poly = s->m->poly;
    if (ML_DSA_MULTIPLIES_LONG && s->transforms)
        perk_ml_dsa_dot(poly, &s->a[(size_t)place * s->set->l], s->transforms, s->set->l);
    else
        perk_ml_dsa_widen(poly, &s->w[place]);
    ML_DSA_SECRET(inverse_ntt)(poly, perk_ml_dsa_zetas);
    /* It is unsigned, so it may be 2^32 more than it seems. */
    poly[0] += (int32_t)(ML_DSA_R & perk_ml_dsa_sign_mask(poly[0]));
}

#endif
