/* The rounds that signer and verifier both run, and the challenge. */
#include "meds.h"

#if PERK_WITH_MEDS

enum { FIXED = PERK_MEDS_FIXED_CODEWORDS };

static void absorb_fixed_codewords(const perk_meds_work *work, perk_sponge *sponge) {
    perk_meds_pack_fixed_codewords(work->packed, work->m);
    perk_sponge_absorb(sponge, work->packed, perk_meds_codeword_bytes(work->m, FIXED));
}

void perk_meds_start_transcript(const perk_meds_work *work) {
    perk_meds_state *state = work->state;
    memset(state->singular, 0, sizeof state->singular);
    memset(work->retries, 0, work->set->t);
    perk_sponge_init(&state->transcript, PERK_SHAKE256_RATE);
    if (work->set->hashes_apart) {
        perk_sponge_init(&state->fixed, PERK_SHAKE256_RATE);
        absorb_fixed_codewords(work, &state->fixed);
    }
}

void perk_meds_draw_pair(const perk_meds_work *work, size_t lane, size_t round) {
    perk_meds_state *state = work->state;
    perk_sponge *stream = &state->stream;
    uint8_t index[4], pair_seed[PERK_MEDS_SEED_BYTES];
    perk_store32(index, (uint32_t)round);
    perk_sponge_init(stream, PERK_SHAKE256_RATE);
    perk_sponge_absorb(stream, state->salt, sizeof state->salt);
    perk_sponge_absorb(stream, state->seeds[lane], work->set->round_seed_bytes);
    perk_sponge_absorb(stream, index, sizeof index);
    perk_sponge_shake(stream);
    perk_sponge_squeeze(stream, pair_seed, sizeof pair_seed);
    perk_sponge_squeeze(stream, state->seeds[lane], work->set->round_seed_bytes);
    perk_meds_stream(stream, pair_seed, sizeof pair_seed);
    perk_meds_sample(perk_meds_lane(perk_meds_pair(work), lane), 2, work->m, stream);
}

/* A commitment is the packed moved code. This absorbs what follows D0 and D1. */
static void absorb_moved_code(const perk_meds_work *work, perk_sponge *sponge, size_t lane) {
    perk_meds_map map;
    perk_meds_take_map(&map, work, lane, 0);
    for (size_t first = FIXED; first < work->m; first += PERK_MEDS_LANES) {
        const size_t count = perk_meds_map_codewords(work, &map, first);
        for (size_t i = 0; i < count; i += work->packed_at_once) {
            const size_t part = perk_min(count - i, work->packed_at_once);
            perk_meds_pack_codewords(work->packed, work, i, part);
            perk_sponge_absorb(sponge, work->packed, perk_meds_codeword_bytes(work->m, part));
        }
    }
}

/* The same for several lanes in step, each into its own hash. */
static void absorb_moved_codes(const perk_meds_work *work, size_t lane) {
    perk_meds_map maps[PERK_WAYS];
    const uint8_t *pieces[PERK_WAYS];
    for (size_t way = 0; way < PERK_WAYS; way++)
        perk_meds_take_map(&maps[way], work, lane + way, way);
    for (size_t first = FIXED; first < work->m; first += PERK_MEDS_LANES) {
        size_t size = 0;
        for (size_t way = 0; way < PERK_WAYS; way++) {
            const size_t count = perk_meds_map_codewords(work, &maps[way], first);
            size = perk_meds_codeword_bytes(work->m, count);
            perk_meds_pack_codewords(work->packed + way * size, work, 0, count);
            pieces[way] = work->packed + way * size;
        }
        perk_sponge4_absorb(work->hashes, PERK_WAYS, pieces, size);
    }
}

static void absorb_hashes(const perk_meds_work *work, size_t lane) {
    for (size_t way = 0; way < work->ways; way++) work->hashes[way] = work->state->fixed;
    if (PERK_WAYS > 1 && work->ways > 1)
        absorb_moved_codes(work, lane);
    else
        absorb_moved_code(work, work->hashes, lane);
    for (size_t way = 0; way < work->ways; way++) {
        perk_sponge_shake(&work->hashes[way]);
        perk_sponge_squeeze(&work->hashes[way], work->packed, PERK_MEDS_SEED_BYTES);
        perk_sponge_absorb(&work->state->transcript, work->packed, PERK_MEDS_SEED_BYTES);
    }
}

int perk_meds_commit(const perk_meds_work *work, size_t round) {
    /* One batch in 250 has a failure. It is run again whole, with a new pair in that lane. */
    for (unsigned drawing = ~work->public_lanes; drawing;) {
        for (size_t lane = 0; lane < work->lanes; lane++) {
            if (drawing >> lane & 1) perk_meds_draw_pair(work, lane, round + lane);
        }
        drawing = perk_meds_move(work);
        if (drawing & work->public_lanes) return PERK_ERR_SIGNATURE;
        for (size_t lane = 0; lane < work->lanes; lane++) {
            if (drawing >> lane & 1) work->retries[round + lane]++;
        }
    }
    for (size_t lane = 0; lane < work->lanes; lane += work->ways) {
        if (work->set->hashes_apart) {
            absorb_hashes(work, lane);
        } else {
            absorb_fixed_codewords(work, &work->state->transcript);
            absorb_moved_code(work, &work->state->transcript, lane);
        }
    }
    return PERK_OK;
}

static unsigned next_byte(perk_sponge *stream) {
    uint8_t byte;
    perk_sponge_squeeze(stream, &byte, 1);
    return byte;
}

void perk_meds_choose_rounds(const perk_meds_work *work, const uint8_t *digest) {
    const size_t t = work->set->t;
    perk_sponge *stream = &work->state->stream;
    perk_meds_stream(stream, digest, PERK_MEDS_SEED_BYTES);
    memset(work->chosen, 0, t);
    for (size_t missing = work->set->w; missing;) {
        size_t round = next_byte(stream); /* as many bits as t - 1 has: 8 or 9 */
        if (t > 256) round |= (next_byte(stream) & 1) << 8;
        if (round >= t || work->chosen[round]) continue;
        work->chosen[round] = 1;
        missing--;
        /* The scheme then draws which public code to use, though these sets have only one. */
        while (next_byte(stream) % 2 == 0) continue;
    }
}

#endif
