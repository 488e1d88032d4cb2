/* What rsp.c asks of a scheme. answer_perk.c serves all of PERK, answer_nist.c one NIST library. */
#ifndef RSP_H
#define RSP_H

#include "drbg.h"

enum { MAX_RECORDS = 100, MESSAGE_STEP = 33, MAX_MESSAGE_BYTES = MAX_RECORDS * MESSAGE_STEP };

struct answer {
    const uint8_t *pk, *sk, *sm; /* good until the next answer */
    size_t pk_size, sk_size, sm_size;
};

/* Makes a key pair and signs. Returns null, or the cause of a failure. */
const char *rsp_answer(struct answer *answer, const char *scheme_name, struct drbg *generator,
                       const uint8_t *message, size_t size);

#endif
