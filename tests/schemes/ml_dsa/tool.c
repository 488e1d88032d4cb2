/* Makes each call of perk_signing.h that the file of cases asks for, and prints its result and its
 * outputs. tool.py has the format. */
#include "../../../crypto_sign/ml-dsa/perk_sig_ml_dsa.h"
#include "../../support/judge.h"
#include "base/bytes.h"
#include "board.h"
#include "sign/signing.h"

enum { KEYGEN, PUBLIC_KEY, SIGN, WRITER };

typedef struct {
    uint8_t *bytes;
    size_t size;
} blob;

static blob receive(void) {
    uint8_t size[4];
    if (!judge_receive(size, sizeof size)) __builtin_trap();
    const blob b = {judge_take(perk_load32(size)), perk_load32(size)};
    if (b.size && !judge_receive(b.bytes, b.size)) __builtin_trap();
    return b;
}

static void print(const uint8_t *bytes, size_t size) {
    board_print(" ");
    for (char text[129]; size;) {
        char *at = text;
        for (; size && at < text + sizeof text - 1; size--, bytes++)
            for (int shift = 4; shift >= 0; shift -= 4)
                *at++ = "0123456789abcdef"[*bytes >> shift & 15];
        *at = 0;
        board_print(text);
    }
}

/* It fails unless it is asked once, for all that it has. */
static int draw(void *user, uint8_t *out, size_t size) {
    blob *drawn = user;
    if (size != drawn->size) return 1;
    memcpy(out, drawn->bytes, size);
    drawn->size = 0;
    return 0;
}

static int append(void *user, const uint8_t *piece, size_t size) {
    blob *sent = user;
    memcpy(sent->bytes + sent->size, piece, size);
    sent->size += size;
    return 0;
}

static void answer(unsigned set, unsigned function, unsigned pre_hash, int is_internal,
                   size_t spare) {
    static const perk_sig_signer *const signers[] = {&perk_signer_ml_dsa_44, &perk_signer_ml_dsa_65,
                                                     &perk_signer_ml_dsa_87};
    perk_sig_signer signer = *signers[set];
    perk_sig scheme = *signer.scheme;
    signer.scheme = &scheme;
    if (is_internal) scheme.context_max = 0; /* so that the message is M' itself */

    const blob key = receive(), context = receive(), mu = receive(), message = receive();
    blob drawn = receive();
    const perk_operation operation = function < SIGN ? PERK_KEYGEN : PERK_SIGN;
    const size_t room = perk_min(perk_sig_signer_workspace_min(&signer, operation) + spare,
                                 perk_sig_signer_workspace_max(&signer, operation));
    const perk_signing_request r = {&signer,
                                    function == KEYGEN ? NULL : key.bytes,
                                    key.size,
                                    draw,
                                    &drawn,
                                    judge_take(room),
                                    room,
                                    context.bytes,
                                    context.size,
                                    pre_hash,
                                    mu.size ? mu.bytes : NULL,
                                    .mu_size = mu.size};
    const size_t size = function < SIGN ? scheme.key_bytes : scheme.signature_bytes;
    blob out = {judge_take(size), function == WRITER ? 0 : size};
    size_t signed_size;
    const int result =
        function == KEYGEN       ? perk_sig_keygen(&r, out.bytes, size, key.bytes, key.size)
        : function == PUBLIC_KEY ? perk_sig_public_key(&r, out.bytes, size)
        : function == SIGN
            ? perk_sig_sign(&r, out.bytes, size, &signed_size, message.bytes, message.size)
            : perk_sig_sign_writer(&r, append, &out, message.bytes, message.size);
    board_print_number((uint32_t)-result);
    print(out.bytes, out.size);
    print(key.bytes, function == KEYGEN ? key.size : 0);
    board_print("\n");
}

int main(void) {
    for (uint8_t head[9]; judge_receive(head, sizeof head); judge_release())
        answer(head[0], head[1], head[2] + 256u * head[3], head[4], perk_load32(head + 5));
    return 0;
}
