#include "encoding.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>

#include "process.h"

#define FEWEST_DIGITS 32 /* fewer could be a word, or chance */
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

const char *libcrypto_fault(void) {
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    return reason ? reason : "bad encoding";
}

static int from_hexadecimal(raw_file *out, const char *text, size_t room) {
    if (strncmp(text, "0x", 2) == 0) text += 2;
    const int is_read = OPENSSL_hexstr2buf_ex(out->bytes, room, &out->size, text, ':');
    ERR_clear_error();
    return is_read;
}

/* The form for URLs has two other digits, and often no padding. */
static int from_base64(raw_file *out, const char *text) {
    const size_t count = strspn(text, BASE64_DIGITS "-_");
    if (count % 4 == 1 || text[count + strspn(text + count, "=")]) return 0;
    unsigned char *digits = memset(allocate(count + 3), '=', count + 3);
    for (size_t i = 0; i < count; i++)
        digits[i] = (unsigned char)(text[i] == '-' ? '+' : text[i] == '_' ? '/' : text[i]);
    out->size = count * 3 / 4;
    return EVP_DecodeBlock(out->bytes, digits, (int)((count + 3) / 4 * 4)) >= 0;
}

raw_file decoded(const raw_file *file) {
    const char *text = text_without_blanks(file);
    /* PEM can consist of digits too, as '-' is one in the form for URLs. */
    if (!text || strlen(text) < FEWEST_DIGITS || strstr(text, "-----")) return *file;
    raw_file out = {file->name, allocate(file->size), 0};
    if (!text[strspn(text, "0123456789abcdefABCDEF:x")])
        return from_hexadecimal(&out, text, file->size) ? out : *file;
    return from_base64(&out, text) ? out : *file;
}

/* libcrypto wants the blanks and line ends that a shell or a web form may have lost or changed. */
static BIO *tidy_pem(const char *label, const char *body, size_t size, int has_end) {
    BIO *pem = BIO_new(BIO_s_mem()); /* which wipes its memory when it is freed */
    BIO_printf(pem, "-----BEGIN %s-----\n", label);
    BIO_write(pem, body, (int)size);
    if (has_end) BIO_printf(pem, "\n-----END %s-----\n", label);
    return pem;
}

int pem_next(char **text, pem_block *block) {
    static const char begin[] = "-----BEGIN", dashes[] = "-----", end[] = "-----END";
    char *label, *body = strstr(*text, begin);
    if (!body) return 0;
    do { /* a start that runs into another was only quoted */
        label = body + strlen(begin);
        body = strstr(label, dashes);
        if (!body) return 0;
    } while (strncmp(body, begin, strlen(begin)) == 0);
    *body = '\0';
    body += strlen(dashes);
    *text = body + strcspn(body, "-");
    const int has_end = strncmp(*text, end, strlen(end)) == 0 &&
                        strncmp(*text + strlen(end), label, strlen(label)) == 0;

    BIO *pem = tidy_pem(label, body, (size_t)(*text - body), has_end);
    char *name = NULL, *header = NULL;
    unsigned char *bytes = NULL;
    long size = 0;
    const int is_read = PEM_read_bio(pem, &name, &header, &bytes, &size);
    *block = (pem_block){label, is_read ? NULL : libcrypto_fault(), (uint8_t *)body, (size_t)size};
    if (is_read) memcpy(block->bytes, bytes, block->size);
    OPENSSL_clear_free(bytes, block->size);
    OPENSSL_free(name);
    OPENSSL_free(header);
    BIO_free(pem);
    return 1;
}

raw_file copy_of(const void *bytes, size_t size) {
    const raw_file copy = {NULL, allocate(size + 1), size}; /* so a text ends in a null */
    if (size) memcpy(copy.bytes, bytes, size);
    return copy;
}

raw_file der_of(const void *value, const ASN1_ITEM *item) {
    unsigned char *bytes = NULL;
    const int size = ASN1_item_i2d(value, &bytes, item);
    const raw_file der = copy_of(bytes, size > 0 ? (size_t)size : 0);
    OPENSSL_free(bytes);
    return der;
}

const char *pem_format(const char *label, const raw_file *der) {
    BIO *pem = BIO_new(BIO_s_mem());
    char *text = NULL;
    if (pem && der->size && PEM_write_bio(pem, label, "", der->bytes, (long)der->size) > 0) {
        const long size = BIO_get_mem_data(pem, &text);
        text = (char *)copy_of(text, (size_t)size).bytes;
    }
    BIO_free(pem);
    return text;
}
