/* MEDS, in the short-signature form of Chou, Niederhagen, Ran and Samardjiska, for perk_sig.h
 * and perk_signing.h.
 *
 * It is a research scheme. Anyone can turn a signature into another one for the same message, so
 * its bytes are no identifier: see docs/schemes/meds.md.
 *
 * A -ph scheme hashes each commitment on its own, so that several can be hashed at once. It has its
 * set's sizes, but neither accepts the other's signatures.
 *
 * A workspace of _WORKSPACE_MAX bytes runs eight rounds at once, which is faster on all but a
 * Cortex-M. A request's `progress` counts rounds, and is called before each batch of them. Signing
 * reads the message twice, and makes the key again to check it. */
#ifndef PERK_SIG_MEDS_H
#define PERK_SIG_MEDS_H

#include "perk_signing.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For perk_sig.h and for perk_signing.h: see perk_stack.h. */
#define PERK_SIG_MEDS_STACK_BYTES PERK_STACK_OF(2048, 2048, 3328)
#define PERK_SIGNER_MEDS_STACK_BYTES PERK_STACK_OF(2304, 2304, 3840)

extern const perk_sig perk_sig_meds_21595;
extern const perk_sig_signer perk_signer_meds_21595;
#define PERK_MEDS_21595_PUBLIC_KEY_BYTES 21595
#define PERK_MEDS_21595_SECRET_KEY_BYTES 2954
#define PERK_MEDS_21595_KEY_DIGEST_BYTES 32
#define PERK_MEDS_21595_SIGNATURE_BYTES 5200
#define PERK_MEDS_21595_KEYGEN_WORKSPACE_MIN 59904
#define PERK_MEDS_21595_SIGN_WORKSPACE_MIN 59904
#define PERK_MEDS_21595_SIGN_WORKSPACE_MAX 106496
#define PERK_MEDS_21595_SIGN_WRITER_WORKSPACE_MIN 65104
#define PERK_MEDS_21595_VERIFY_WORKSPACE_MIN 89088
#define PERK_MEDS_21595_VERIFY_WORKSPACE_MAX 146944

extern const perk_sig perk_sig_meds_21595_ph;
extern const perk_sig_signer perk_signer_meds_21595_ph;
#define PERK_MEDS_21595_PH_PUBLIC_KEY_BYTES 21595
#define PERK_MEDS_21595_PH_SECRET_KEY_BYTES 2954
#define PERK_MEDS_21595_PH_KEY_DIGEST_BYTES 32
#define PERK_MEDS_21595_PH_SIGNATURE_BYTES 5200
#define PERK_MEDS_21595_PH_KEYGEN_WORKSPACE_MIN 59904
#define PERK_MEDS_21595_PH_SIGN_WORKSPACE_MIN 59904
#define PERK_MEDS_21595_PH_SIGN_WORKSPACE_MAX 123904
#define PERK_MEDS_21595_PH_SIGN_WRITER_WORKSPACE_MIN 65104
#define PERK_MEDS_21595_PH_VERIFY_WORKSPACE_MIN 89088
#define PERK_MEDS_21595_PH_VERIFY_WORKSPACE_MAX 164096

extern const perk_sig perk_sig_meds_55520;
extern const perk_sig_signer perk_signer_meds_55520;
#define PERK_MEDS_55520_PUBLIC_KEY_BYTES 55520
#define PERK_MEDS_55520_SECRET_KEY_BYTES 5370
#define PERK_MEDS_55520_KEY_DIGEST_BYTES 48
#define PERK_MEDS_55520_SIGNATURE_BYTES 10906
#define PERK_MEDS_55520_KEYGEN_WORKSPACE_MIN 129024
#define PERK_MEDS_55520_SIGN_WORKSPACE_MIN 129024
#define PERK_MEDS_55520_SIGN_WORKSPACE_MAX 212736
#define PERK_MEDS_55520_SIGN_WRITER_WORKSPACE_MIN 139930
#define PERK_MEDS_55520_VERIFY_WORKSPACE_MIN 205568
#define PERK_MEDS_55520_VERIFY_WORKSPACE_MAX 309504

extern const perk_sig perk_sig_meds_55520_ph;
extern const perk_sig_signer perk_signer_meds_55520_ph;
#define PERK_MEDS_55520_PH_PUBLIC_KEY_BYTES 55520
#define PERK_MEDS_55520_PH_SECRET_KEY_BYTES 5370
#define PERK_MEDS_55520_PH_KEY_DIGEST_BYTES 48
#define PERK_MEDS_55520_PH_SIGNATURE_BYTES 10906
#define PERK_MEDS_55520_PH_KEYGEN_WORKSPACE_MIN 129024
#define PERK_MEDS_55520_PH_SIGN_WORKSPACE_MIN 129024
#define PERK_MEDS_55520_PH_SIGN_WORKSPACE_MAX 244736
#define PERK_MEDS_55520_PH_SIGN_WRITER_WORKSPACE_MIN 139930
#define PERK_MEDS_55520_PH_VERIFY_WORKSPACE_MIN 205568
#define PERK_MEDS_55520_PH_VERIFY_WORKSPACE_MAX 341248

extern const perk_sig perk_sig_meds_122000;
extern const perk_sig_signer perk_signer_meds_122000;
#define PERK_MEDS_122000_PUBLIC_KEY_BYTES 122000
#define PERK_MEDS_122000_SECRET_KEY_BYTES 8910
#define PERK_MEDS_122000_KEY_DIGEST_BYTES 64
#define PERK_MEDS_122000_SIGNATURE_BYTES 19068
#define PERK_MEDS_122000_KEYGEN_WORKSPACE_MIN 252416
#define PERK_MEDS_122000_SIGN_WORKSPACE_MIN 252416
#define PERK_MEDS_122000_SIGN_WORKSPACE_MAX 390144
#define PERK_MEDS_122000_SIGN_WRITER_WORKSPACE_MIN 271484
#define PERK_MEDS_122000_VERIFY_WORKSPACE_MIN 420352
#define PERK_MEDS_122000_VERIFY_WORKSPACE_MAX 591360

extern const perk_sig perk_sig_meds_122000_ph;
extern const perk_sig_signer perk_signer_meds_122000_ph;
#define PERK_MEDS_122000_PH_PUBLIC_KEY_BYTES 122000
#define PERK_MEDS_122000_PH_SECRET_KEY_BYTES 8910
#define PERK_MEDS_122000_PH_KEY_DIGEST_BYTES 64
#define PERK_MEDS_122000_PH_SIGNATURE_BYTES 19068
#define PERK_MEDS_122000_PH_KEYGEN_WORKSPACE_MIN 252416
#define PERK_MEDS_122000_PH_SIGN_WORKSPACE_MIN 252416
#define PERK_MEDS_122000_PH_SIGN_WORKSPACE_MAX 443648
#define PERK_MEDS_122000_PH_SIGN_WRITER_WORKSPACE_MIN 271484
#define PERK_MEDS_122000_PH_VERIFY_WORKSPACE_MIN 420352
#define PERK_MEDS_122000_PH_VERIFY_WORKSPACE_MAX 644864

#ifdef __cplusplus
}
#endif

#endif
