/* What the fuzz targets share. Random bytes never get far in a verifier, so an input is a choice of
 * honest sample, some settings, and a list of edits. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include <stdbool.h>

#include "../assurance/reduce.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))
__attribute__((noreturn)) void fail(const char *condition, const char *file, int line);

/* On the heap at exactly its size, so that the sanitizer sees every overrun. Never null. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} blob;

blob blob_filled(size_t size); /* with 0xFF */
blob blob_copy(const void *bytes, size_t size);
void blob_append(blob *to, const void *bytes, size_t size);
void blob_free(blob b);
bool blob_equal(blob a, blob b);
bool blob_is_zero(blob b);

typedef struct {
    const uint8_t *data;
    size_t size;
} input;

/* A number from the next 1 to 4 bytes, which are zeros past the end. */
uint32_t take(input *in, unsigned bytes);

/* Spends the rest of the input on edits to these blobs. */
void edit(input *in, blob *const *blobs, size_t count);

typedef struct {
    perk_scheme scheme, other_form; /* with and without -qo */
    blob key, digest, message, signature;
} sample;

const sample *take_sample(input *in);

/* From the least up to more than is useful, at any alignment. `whole` is the block to free. */
blob take_workspace(input *in, const perk_scheme *scheme, blob *whole);

/* Serves a blob in chunks, may fail once, and requires that no byte be fetched twice in a pass. */
typedef struct {
    blob content;
    size_t chunk, fail_at, next;
    bool forward_only, failed;
    size_t further_passes;    /* how often it may go back to its start */
    uint8_t fetched[1 << 19]; /* for the longest stream */
} storage;

perk_reader take_reader(input *in, storage *state, bool forward_only);

/* If PERK_FUZZ_REPORT is set, prints a line for oracle.py to hold against the model. */
void report(const char *kind, const perk_scheme *scheme, int result, const blob *fields,
            size_t count);

#endif
