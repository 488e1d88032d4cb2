/* Bytes spelled as text, as signing services, mail and CI variables deliver them. No I/O. */
#ifndef PERK_CLI_ENCODING_H
#define PERK_CLI_ENCODING_H

#include <openssl/asn1.h>

#include "text.h"

/* What a file stands for if all of it is hexadecimal or base64, and else the file itself. */
raw_file decoded(const raw_file *file);

typedef struct {
    const char *label; /* such as "PUBLICKEY" */
    const char *fault; /* why libcrypto cannot read it, or null */
    uint8_t *bytes;
    size_t size;
} pem_block;

/* Takes the next block out of what text_without_blanks() gave. Returns 0 if there is none. */
int pem_next(char **text, pem_block *block);

/* Null if `der` is empty, or libcrypto fails. */
const char *pem_format(const char *label, const raw_file *der);

/* Empty if libcrypto fails. */
raw_file der_of(const void *value, const ASN1_ITEM *item);

/* For bytes of libcrypto's, which last only until it frees them. */
raw_file copy_of(const void *bytes, size_t size);

/* The cause of libcrypto's first failure since the last call. */
const char *libcrypto_fault(void);

#endif
