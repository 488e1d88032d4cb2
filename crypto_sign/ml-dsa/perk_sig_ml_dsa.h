/* ML-DSA (FIPS 204) for perk_sig.h and perk_signing.h, with context strings, pre-hash and external
 * mu. Build the library with ml-dsa in PERK_SCHEMES.
 *
 * A secret key is its seed, of PERK_ML_DSA_SEED_BYTES, or FIPS 204's expanded key, of
 * _SECRET_KEY_BYTES. Prefer the seed. The expanded key saves a key generation in each signature,
 * but signing then only checks that s1 and s2 are in range: perk_sig_public_key() checks all but K.
 *
 * Making a key draws the seed, and signing draws rnd: 32 bytes, in one call of `random`. So a
 * `random` that gives a stored seed expands it, and one that gives zeros signs deterministically.
 *
 * Signing repeats until a random test passes, so its time varies. `progress` is called for each
 * polynomial of a vector, and stands still until the end. */
#ifndef PERK_SIG_ML_DSA_H
#define PERK_SIG_ML_DSA_H

#include "perk_signing.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const perk_sig perk_sig_ml_dsa_44, perk_sig_ml_dsa_65, perk_sig_ml_dsa_87;
extern const perk_sig_signer perk_signer_ml_dsa_44, perk_signer_ml_dsa_65, perk_signer_ml_dsa_87;

#define PERK_ML_DSA_SEED_BYTES 32
#define PERK_ML_DSA_MU_BYTES 64

#define PERK_ML_DSA_44_PUBLIC_KEY_BYTES 1312
#define PERK_ML_DSA_44_SECRET_KEY_BYTES 2560
#define PERK_ML_DSA_44_KEY_DIGEST_BYTES 32
#define PERK_ML_DSA_44_SIGNATURE_BYTES 2420
#define PERK_ML_DSA_44_KEYGEN_WORKSPACE_MIN 2344
#define PERK_ML_DSA_44_KEYGEN_WORKSPACE_MAX 4648
#define PERK_ML_DSA_44_SIGN_WORKSPACE_MIN 3064
#define PERK_ML_DSA_44_SIGN_WORKSPACE_MAX 26200
#define PERK_ML_DSA_44_SIGN_WRITER_WORKSPACE_MIN PERK_ML_DSA_44_SIGN_WORKSPACE_MIN
#define PERK_ML_DSA_44_SIGN_WRITER_WORKSPACE_MAX PERK_ML_DSA_44_SIGN_WORKSPACE_MAX
#define PERK_ML_DSA_44_VERIFY_WORKSPACE_MIN 4496

#define PERK_ML_DSA_65_PUBLIC_KEY_BYTES 1952
#define PERK_ML_DSA_65_SECRET_KEY_BYTES 4032
#define PERK_ML_DSA_65_KEY_DIGEST_BYTES 48
#define PERK_ML_DSA_65_SIGNATURE_BYTES 3309
#define PERK_ML_DSA_65_KEYGEN_WORKSPACE_MIN 2344
#define PERK_ML_DSA_65_KEYGEN_WORKSPACE_MAX 6184
#define PERK_ML_DSA_65_SIGN_WORKSPACE_MIN 3064
#define PERK_ML_DSA_65_SIGN_WORKSPACE_MAX 41880
#define PERK_ML_DSA_65_SIGN_WRITER_WORKSPACE_MIN PERK_ML_DSA_65_SIGN_WORKSPACE_MIN
#define PERK_ML_DSA_65_SIGN_WRITER_WORKSPACE_MAX PERK_ML_DSA_65_SIGN_WORKSPACE_MAX
#define PERK_ML_DSA_65_VERIFY_WORKSPACE_MIN 6032

#define PERK_ML_DSA_87_PUBLIC_KEY_BYTES 2592
#define PERK_ML_DSA_87_SECRET_KEY_BYTES 4896
#define PERK_ML_DSA_87_KEY_DIGEST_BYTES 64
#define PERK_ML_DSA_87_SIGNATURE_BYTES 4627
#define PERK_ML_DSA_87_KEYGEN_WORKSPACE_MIN 2344
#define PERK_ML_DSA_87_KEYGEN_WORKSPACE_MAX 7720
#define PERK_ML_DSA_87_SIGN_WORKSPACE_MIN 3064
#define PERK_ML_DSA_87_SIGN_WORKSPACE_MAX 67576
#define PERK_ML_DSA_87_SIGN_WRITER_WORKSPACE_MIN PERK_ML_DSA_87_SIGN_WORKSPACE_MIN
#define PERK_ML_DSA_87_SIGN_WRITER_WORKSPACE_MAX PERK_ML_DSA_87_SIGN_WORKSPACE_MAX
#define PERK_ML_DSA_87_VERIFY_WORKSPACE_MIN 7568

/* For perk_sig.h and for perk_signing.h: see perk_stack.h. */
#define PERK_SIG_ML_DSA_STACK_BYTES PERK_STACK_OF(768, 1696, 2656)
#define PERK_SIGNER_ML_DSA_STACK_BYTES PERK_STACK_OF(1056, 1536, 2752)

#ifdef __cplusplus
}
#endif

#endif
