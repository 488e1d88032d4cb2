/* PQClean's mark on a secret that is made public. Only a timing checker would act on it. */
#ifndef CRYPTO_DECLASSIFY_H
#define CRYPTO_DECLASSIFY_H

#define crypto_declassify(memory, size) ((void)0)

#endif
