/* Walks along a round's chain of shares, s_i = p_i(s_(i-1)) + v_i. They find again what the stash
 * had no room for. */
#include "field.h"
#include "permutation.h"
#include "signer.h"

void perk_chain_forward(perk_signer *signer, unsigned party) {
    perk_party_set *parties = &signer->parties;
    const perk_lane *seed = perk_parties_seed(parties, party);
    if (party > 0)
        perk_parties_permute(parties, party, seed, signer->share);
    else
        perk_permute(&parties->scratch, signer->labels, signer->share);
    perk_vector_add(signer->share, perk_parties_mask(parties, party, seed),
                    parties->scratch.scheme->n);
}

void perk_chain_back(perk_signer *signer, unsigned party) {
    perk_party_set *parties = &signer->parties;
    const perk_lane *seed = perk_parties_seed(parties, party);
    perk_vector_subtract(signer->share, perk_parties_mask(parties, party, seed),
                         parties->scratch.scheme->n);
    perk_parties_undo(parties, party, seed, signer->share, NULL);
}

void perk_chain_gather(perk_signer *signer, unsigned party, const perk_lane *seed) {
    perk_party_set *parties = &signer->parties;
    perk_vector_add(signer->share, perk_parties_mask(parties, party, seed),
                    parties->scratch.scheme->n);
    if (party > 0) perk_parties_undo(parties, party, seed, signer->share, signer->labels);
}

/* Undoes the permutations of all parties above `lowest`, from the last one down. */
static PERK_INLINE void undo_above(perk_signer *signer, unsigned lowest) {
    perk_party_set *parties = &signer->parties;
    perk_tree_rewind(&parties->tree);
    for (unsigned party = perk_parties(parties->scratch.scheme) - 1;
         party > lowest && !perk_signer_tick(signer); party--)
        perk_parties_undo(parties, party, perk_parties_seed(parties, party), signer->share, NULL);
}

/* The inverse lies in the parties' `p`. */
static uint8_t *invert(perk_party_set *parties, const uint8_t *permutation) {
    perk_identity(parties->p, parties->scratch.scheme->n);
    perk_permute_bytes(&parties->scratch, parties->p, permutation, parties->p);
    return parties->p;
}

/* p_0 is the inverse of the labels, after pi. */
void perk_chain_derive_p0(perk_signer *signer, uint8_t *p0) {
    perk_permute_bytes(&signer->parties.scratch, p0, signer->pi_inverse,
                       invert(&signer->parties, signer->labels));
}

static int p0_is_at_hand(const perk_signer *signer) {
    return perk_stash_has_p0(signer) || signer->stash.labels_are_p0;
}

void perk_chain_find_p0(perk_signer *signer) {
    const size_t n = perk_signer_scheme(signer)->n;
    if (p0_is_at_hand(signer)) {
        perk_stash_recall_p0(signer);
        return;
    }
    signer->stash.labels_are_p0 = 1;
    /* The labels ride in the share, as one vector alone takes one sort. */
    for (size_t j = 0; j < n; j++) signer->share[j] = (uint16_t)j;
    undo_above(signer, 0);
    for (size_t j = 0; j < n; j++) signer->labels[j] = (uint8_t)signer->share[j];
    perk_chain_derive_p0(signer, signer->labels);
}

void perk_chain_start(perk_signer *signer) {
    perk_tree_rewind(&signer->parties.tree);
    perk_instance_start(&signer->instance, &signer->parties.scratch, signer->share, signer->kappa);
}

void perk_chain_unmasked_end(perk_signer *signer) {
    const perk_scratch *scratch = &signer->parties.scratch;
    perk_instance_start(&signer->instance, scratch, signer->share, signer->kappa);
    perk_permute(scratch, invert(&signer->parties, signer->pi_inverse), signer->share);
}

/* In one walk down, with no need of p_0. Undoing the parties above leaves the share without its
 * masks, and the rest of the walk sums those as step 1 does. */
static void share_from_the_end(perk_signer *signer, unsigned wanted) {
    perk_party_set *parties = &signer->parties;
    perk_chain_unmasked_end(signer);
    undo_above(signer, wanted);
    perk_identity(signer->labels, parties->scratch.scheme->n);
    for (unsigned party = wanted + 1; party-- && !perk_signer_tick(signer);)
        perk_chain_gather(signer, party, perk_parties_seed(parties, party));
    perk_permute(&parties->scratch, signer->labels, signer->share);
}

static void share_from_a_checkpoint(perk_signer *signer, unsigned wanted) {
    const unsigned goal = wanted + 1;
    unsigned k = signer->stash.checkpoints;
    while (k &&
           2 * goal <= perk_checkpoint_parties(signer, k) + perk_checkpoint_parties(signer, k - 1))
        k--;
    if (k == 0) {
        perk_stash_recall_p0(signer);
        perk_chain_start(signer);
    } else {
        perk_stash_recall_checkpoint(signer, k, signer->share);
        perk_tree_rewind(&signer->parties.tree);
    }
    unsigned done = perk_checkpoint_parties(signer, k);
    while (done != goal && !perk_signer_tick(signer)) {
        if (done < goal)
            perk_chain_forward(signer, done++);
        else
            perk_chain_back(signer, --done);
    }
}

void perk_chain_find_share(perk_signer *signer, unsigned party) {
    if (p0_is_at_hand(signer))
        share_from_a_checkpoint(signer, party);
    else
        share_from_the_end(signer, party);
}
