/* The signature's way out, and the one place where what step 5 opens becomes public. */
#include "../../common/secret/secret.h"
#include "codec.h"
#include "signer.h"

/* A writer holds back one round's permutation, in up to n bytes, and behind it the share. */
size_t perk_output_held_bytes(const perk_scheme *scheme) {
    return scheme->n + perk_bits_to_bytes((size_t)scheme->n * PERK_ELEMENT_BITS);
}

static uint8_t *held(const perk_signer *signer, perk_section section) {
    return signer->out + (section == PERK_SHARES ? perk_signer_scheme(signer)->n : 0);
}

void perk_output_bytes(const perk_signer *signer, size_t at, const uint8_t *bytes, size_t size) {
    const perk_writer *writer = perk_signer_writer(signer);
    if (perk_signer_has_stopped(signer) || !size) return;
    /* Public: they are part of the signature. */
    perk_declassify_bytes(bytes, size);
    if (!writer)
        memcpy(signer->out + at, bytes, size);
    else if (perk_call_write(writer->user, bytes, size, writer->write) != 0)
        signer->instance.progress->result = PERK_ERR_WRITE;
}

static void encode(const perk_signer *signer, perk_section section, const void *field, uint8_t *out,
                   size_t from) {
    const perk_scheme *scheme = perk_signer_scheme(signer);
    /* Public: the signature opens the hidden party's share, and p_0 if that party is not 0. */
    perk_declassify_bytes(field, section == PERK_SHARES ? scheme->n * sizeof(uint16_t) : scheme->n);
    if (section == PERK_SHARES)
        perk_write_share(scheme, out, from, signer->parties.round, field);
    else
        perk_write_permutation(scheme, out, from, signer->parties.round, field);
}

void perk_output_field(const perk_signer *signer, perk_section section, const void *field) {
    perk_writer *writer = perk_signer_writer(signer);
    if (perk_signer_has_stopped(signer)) return;
    if (!writer) {
        encode(signer, section, field, signer->out, 0);
        return;
    }
    /* The held bytes and this round's lie side by side, so that it can finish the last of them. */
    const perk_slice slice =
        perk_round_slice(perk_signer_scheme(signer), section, signer->parties.round);
    const size_t before = writer->held_size[section];
    uint8_t *both = signer->parties.scratch.sorting;
    memcpy(both, held(signer, section), before);
    memset(both + before, 0, slice.size);
    encode(signer, section, field, both, slice.at - before);
    memcpy(held(signer, section), both + before, slice.size);
    writer->held_size[section] = slice.size;
    perk_output_bytes(signer, slice.at - before, both, before);
}

void perk_output_flush(const perk_signer *signer, perk_section section) {
    perk_writer *writer = signer->writer;
    perk_output_bytes(signer, 0, held(signer, section), writer->held_size[section]);
    writer->held_size[section] = 0;
}
