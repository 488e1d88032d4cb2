#include "instance.h"

#include "../../common/base/compiler.h"
#include "../../common/secret/callback.h"
#include "field.h"

void perk_instance_plan_xs(perk_instance *instance, const perk_scheme *scheme, perk_arena *arena) {
    size_t all = 1;
    instance->xs = perk_arena_take_some(arena, scheme->t * perk_row_bytes(scheme), &all);
}

void perk_instance_plan_rows(perk_instance *instance, const perk_scheme *scheme,
                             perk_arena *arena) {
    instance->kept_rows = scheme->m;
    instance->rows = perk_arena_take_some(arena, perk_row_bytes(scheme), &instance->kept_rows);
}

void perk_instance_expand_rows(const perk_instance *instance, const perk_scratch *scratch) {
    const perk_scheme *scheme = scratch->scheme;
    const size_t first_kept = scheme->m - instance->kept_rows;
    perk_key_stream(scratch, instance->public_key);
    for (size_t i = 0; i < scheme->m && !perk_progress_tick(instance->progress); i++) {
        perk_vector_sample(scratch->vector, scratch->sponge, scheme->n);
        if (i < first_kept) continue;
        perk_row_keep(instance->rows + (i - first_kept) * perk_row_bytes(scheme), scratch->vector,
                      scheme->n);
    }
    perk_sponge_drop_block(scratch->sponge);
}

void perk_instance_expand_xs(const perk_instance *instance, const perk_scratch *scratch) {
    const perk_scheme *scheme = scratch->scheme;
    if (!instance->xs) {
        *instance->x_stream = *scratch->sponge;
        return;
    }
    for (size_t j = 0; j < scheme->t; j++) {
        perk_vector_sample(scratch->vector, scratch->sponge, scheme->n);
        perk_row_keep(instance->xs + j * perk_row_bytes(scheme), scratch->vector, scheme->n);
    }
}

const uint16_t *perk_instance_row(const perk_instance *instance, const perk_scratch *scratch,
                                  size_t i) {
    const perk_scheme *scheme = scratch->scheme;
    const size_t first_kept = scheme->m - instance->kept_rows;
    if (i >= first_kept) {
        perk_row_recall(scratch->vector, instance->rows + (i - first_kept) * perk_row_bytes(scheme),
                        scheme->n);
    } else {
        if (i == 0) perk_key_stream(scratch, instance->public_key);
        perk_vector_sample(scratch->vector, scratch->sponge, scheme->n);
    }
    return scratch->vector;
}

void perk_instance_start(const perk_instance *instance, const perk_scratch *scratch,
                         uint16_t *start, const uint16_t *kappa) {
    const perk_scheme *scheme = scratch->scheme;
    if (!instance->xs) *scratch->sponge = *instance->x_stream;
    memset(start, 0, scheme->n * sizeof *start);
    for (size_t j = 0; j < scheme->t; j++) {
        if (instance->xs)
            perk_row_recall(scratch->vector, instance->xs + j * perk_row_bytes(scheme), scheme->n);
        else
            perk_vector_sample(scratch->vector, scratch->sponge, scheme->n);
        perk_vector_add_scaled(start, scratch->vector, kappa[j], scheme->n);
    }
}

const perk_lane *perk_round_commitment(const perk_instance *instance, const perk_scratch *scratch,
                                       unsigned round, const uint16_t *v, const uint16_t *kappa,
                                       uint8_t *product) {
    const perk_scheme *scheme = scratch->scheme;
    const uint8_t *ys = instance->public_key + scheme->seed_bytes;
    for (size_t i = 0; i < scheme->m && !perk_progress_tick(instance->progress); i++) {
        uint32_t sum = perk_vector_dot(perk_instance_row(instance, scratch, i), v, scheme->n);
        for (size_t j = 0; kappa && j < scheme->t; j++) {
            uint32_t y = perk_element_at(ys, perk_y_at(scheme, j, i));
            sum += kappa[j] * (PERK_Q - y);
        }
        sum = perk_reduce(sum);
        product[2 * i] = (uint8_t)sum;
        product[2 * i + 1] = (uint8_t)(sum >> 8);
    }
    if (PERK_FAST_PATHS && kappa && !instance->kept_rows) {
        perk_sponge_drop_block(scratch->sponge);
        *instance->x_stream = *scratch->sponge;
    }
    perk_hash_start(scratch->sponge, scheme, scratch->salt);
    perk_sponge_absorb_byte(scratch->sponge, round);
    perk_sponge_absorb(scratch->sponge, product, (size_t)2 * scheme->m);
    return perk_hash_end(scratch->sponge, PERK_COMMITMENT);
}
