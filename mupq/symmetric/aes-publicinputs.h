/* pqm4's names for an AES that may leak its inputs through timing. Here it is that of aes.h. */
#ifndef AES_PUBLICINPUTS_H
#define AES_PUBLICINPUTS_H

#include "aes.h"

typedef aes128ctx aes128ctx_publicinputs;
typedef aes192ctx aes192ctx_publicinputs;
typedef aes256ctx aes256ctx_publicinputs;

AES_DECLARE(aes128, _publicinputs);
AES_DECLARE(aes192, _publicinputs);
AES_DECLARE(aes256, _publicinputs);

#endif
