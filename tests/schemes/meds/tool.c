/* One operation of MEDS, on files in the current folder. Prints its result.
 *
 *   tool keygen|sign|hedged|rounds|verify|move SCHEME min|max
 *
 * The workspace has exactly that size, and is badly aligned. */
#include <string.h>

#include "../../../common/verify/family.h"
#include "../../../crypto_sign/meds/meds.h"
#include "../../support/check.h"

enum { PAINT = 0xA5 };

extern const perk_sig_family perk_sig_family_meds;

typedef struct {
    uint8_t *at;
    size_t size;
} bytes;

/* No larger than asked, for the sanitizer to guard. */
static bytes allocate(size_t size) {
    static struct block { struct block *next; } * all;
    struct block *block = malloc(sizeof *block + 1 + size);
    CHECK(block);
    block->next = all;
    all = block;
    return (bytes){memset((uint8_t *)(block + 1) + 1, PAINT, size), size};
}

static bytes load(const char *name) {
    FILE *file = fopen(name, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0);
    const bytes data = allocate((size_t)ftell(file));
    CHECK(fseek(file, 0, SEEK_SET) == 0 && fread(data.at, 1, data.size, file) == data.size);
    CHECK(fclose(file) == 0);
    return data;
}

static void save(const char *name, bytes data) {
    FILE *file = fopen(name, "wb");
    CHECK(file && fwrite(data.at, 1, data.size, file) == data.size && fclose(file) == 0);
}

static int draw(void *user, uint8_t *out, size_t size) {
    static int calls;
    const bytes given = load("draw");
    CHECK(!user && size == given.size && !calls++);
    memcpy(out, given.at, size);
    return 0;
}

static const perk_sig_signer *signer;

static int keygen(const perk_sig *scheme, bytes w) {
    const bytes pk = allocate(scheme->key_bytes), sk = allocate(signer->secret_key_bytes);
    const perk_signing_request request = {signer, .random = draw, .workspace = w.at,
                                          .workspace_size = w.size};
    const int result = perk_sig_keygen(&request, pk.at, pk.size, sk.at, sk.size);
    save("pk", pk);
    save("sk", sk);
    return result;
}

static int sign(const perk_sig *scheme, bytes w, int hedges) {
    const bytes sk = load("sk"), message = load("message");
    const perk_signing_request request = {
        signer, sk.at, sk.size, draw, NULL, w.at, .workspace_size = w.size};
    bytes sig = allocate(scheme->signature_bytes);
    const int result = (hedges ? perk_sig_sign : perk_sig_sign_known_answer)(
        &request, sig.at, sig.size, &sig.size, message.at, message.size);
    save("sig", sig);
    return result;
}

static int verify(const perk_sig *scheme, bytes w) {
    const bytes pk = load("pk"), sig = load("sig"), message = load("message");
    const perk_sig_request request = {.scheme = scheme,
                                      .key = pk.at,
                                      .key_size = pk.size,
                                      .workspace = w.at,
                                      .workspace_size = w.size};
    return perk_sig_verify(&request, sig.at, sig.size, message.at, message.size);
}

static void unpack_code(const perk_meds_work *work, const perk_meds_factor *code,
                        const char *name) {
    const size_t entries = work->m * work->n;
    CHECK(!perk_meds_unpack(perk_meds_transposed(code->matrix), work->m, entries, load(name).at));
    perk_meds_sum_pairs(code, entries, work->m);
}

/* One Move of the whole code in "base" or "public" for each of "pairs", by its byte in "is_public".
 * "moved" gets a byte (1 if it failed, plus 2 if it had no isometry), then its codewords after D0
 * and D1, or paint. "verifies" has the byte 1 if the Moves may branch on their pivots. */
static int move(const perk_sig *scheme, bytes w) {
    const bytes pairs = load("pairs"), is_public = load("is_public");
    perk_meds_work work;
    perk_meds_plan(&work, scheme->parameters, PERK_VERIFY, w.at, w.size);
    work.is_public = *load("verifies").at;
    const size_t m = work.m, each = 1 + perk_meds_codeword_bytes(m, m - 2);
    const bytes moved = allocate(is_public.size * each);
    unpack_code(&work, &work.base_code, "base");
    unpack_code(&work, &work.public_code, "public");
    perk_meds_start_transcript(&work);
    for (size_t at = 0; at < is_public.size; at += work.lanes) {
        work.public_lanes = 0;
        for (size_t lane = 0; lane < work.lanes; lane++) {
            const perk_meds_matrix pair = perk_meds_lane(perk_meds_pair(&work), lane);
            CHECK(!perk_meds_unpack(pair, 2, m, pairs.at + (at + lane) * 3 * m));
            work.public_lanes |= (unsigned)is_public.at[at + lane] << lane;
        }
        perk_meds_find_isometry(&work);
        const unsigned no_isometry = perk_meds_take_failures(&work);
        const unsigned failures = perk_meds_move(&work);
        for (size_t lane = 0; lane < work.lanes; lane++) {
            uint8_t *out = moved.at + (at + lane) * each;
            perk_meds_map map;
            if ((*out++ = (uint8_t)((failures >> lane & 1) | (no_isometry >> lane & 1) << 1)))
                continue;
            perk_meds_take_map(&map, &work, lane, 0);
            for (size_t first = 2; first < m; first += PERK_MEDS_LANES) {
                const size_t count = perk_meds_map_codewords(&work, &map, first);
                perk_meds_pack_codewords(out, &work, 0, count);
                out += perk_meds_codeword_bytes(m, count);
            }
        }
    }
    save("moved", moved);
    return PERK_OK;
}

/* The first eight rounds, of the code in "base", from "salt" and "seeds". "committed" gets their
 * retries and the transcript's digest. */
static int rounds(const perk_sig *scheme, bytes w) {
    const bytes seeds = load("seeds"), out = allocate(PERK_MEDS_LANES + PERK_MEDS_SEED_BYTES);
    const size_t each = seeds.size / PERK_MEDS_LANES;
    perk_meds_work work;
    perk_meds_plan(&work, scheme->parameters, PERK_SIGN, w.at, w.size);
    unpack_code(&work, &work.base_code, "base");
    memcpy(work.state->salt, load("salt").at, PERK_MEDS_SEED_BYTES);
    perk_meds_start_transcript(&work);
    for (size_t round = 0; round < PERK_MEDS_LANES; round += work.lanes) {
        for (size_t lane = 0; lane < work.lanes; lane++)
            memcpy(work.state->seeds[lane], seeds.at + (round + lane) * each, each);
        CHECK(perk_meds_commit(&work, round) == PERK_OK);
    }
    memcpy(out.at, work.retries, PERK_MEDS_LANES);
    perk_sponge_shake(&work.state->transcript);
    perk_sponge_squeeze(&work.state->transcript, out.at + PERK_MEDS_LANES, PERK_MEDS_SEED_BYTES);
    save("committed", out);
    return PERK_OK;
}

static int sign_unhedged(const perk_sig *scheme, bytes w) {
    return sign(scheme, w, 0);
}

static int sign_hedged(const perk_sig *scheme, bytes w) {
    return sign(scheme, w, 1);
}

static const struct {
    const char *name;
    int (*run)(const perk_sig *scheme, bytes workspace);
    perk_operation workspace;
} operations[] = {{"keygen", keygen, PERK_KEYGEN},    {"sign", sign_unhedged, PERK_SIGN},
                  {"hedged", sign_hedged, PERK_SIGN}, {"rounds", rounds, PERK_SIGN},
                  {"verify", verify, PERK_VERIFY},    {"move", move, PERK_VERIFY}};

int main(int argc, char **argv) {
    const perk_sig_signer *const *next = perk_sig_family_meds.signers;
    size_t i = 0;
    CHECK(argc == 4);
    while (strcmp(operations[i].name, argv[1]) != 0) i++;
    do signer = *next++;
    while (strcmp(signer->scheme->name, argv[2]) != 0);
    const uint32_t *sizes =
        strcmp(argv[3], "min") == 0 ? signer->workspace_min : signer->workspace_max;
    printf("%d\n", operations[i].run(signer->scheme, allocate(sizes[operations[i].workspace])));
    return 0;
}
