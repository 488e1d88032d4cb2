#include "pkcs8_key.h"

#include "passphrase.h"
#include "process.h"
#include "signing.h"

openssl_key pkcs8_key_unlock(const char *name, const openssl_key *key, const input *source) {
    /* OpenSSL takes a file's CR and byte-order mark for part of the passphrase, so try both. */
    const raw_file line = passphrase_read(source, name), tidied = passphrase_tidied(line);
    openssl_key plain = openssl_key_decrypt(key, &tidied);
    if (plain.kind == OPENSSL_NONE && tidied.size != line.size)
        plain = openssl_key_decrypt(key, &line);
    if (plain.kind == OPENSSL_NONE) {
        const int ends_in_space = tidied.size && tidied.bytes[tidied.size - 1] == ' ';
        fail(name, "wrong passphrase%s, or a damaged key",
             ends_in_space ? " (a space at its end counts)" : "");
    }
    if (plain.kind == OPENSSL_ENCRYPTED_KEY)
        fail(name, "libcrypto cannot undo its encryption (%s)", plain.fault);
    return plain;
}

static void require_size(const char *name, const perk_sig *scheme, const char *what,
                         const raw_file *part, size_t size) {
    if (!part->bytes || part->size == size) return;
    fail(name, "wrong length: an %s %s has %zu bytes, and this has %zu", scheme->name, what, size,
         part->size);
}

static int differs(const raw_file *part, const uint8_t *expected) {
    return part->bytes && CRYPTO_memcmp(part->bytes, expected, part->size) != 0;
}

key_file pkcs8_key_check(const char *name, const perk_sig *scheme, const pkcs8_parts *parts) {
    const perk_sig_signer *signer = signer_of(scheme);
    const raw_file *seed = &parts->seed, *expanded = &parts->expanded;
    require_size(name, scheme, "seed", seed, perk_sig_seed_bytes(signer));
    require_size(name, scheme, "expanded key", expanded, perk_sig_secret_key_bytes(signer));
    require_size(name, scheme, "public key", &parts->public_key, scheme->key_bytes);
    if (seed->bytes && expanded->bytes && differs(expanded, expand_seed(scheme, seed->bytes)))
        fail(name, "damaged key: its seed and its expanded key disagree");

    const raw_file *secret = seed->bytes ? seed : expanded;
    key_file key = {scheme, KEY_SECRET, secret->size, secret->bytes, NULL};
    key.public_key = public_key_of(&key);
    if (!key.public_key) {
        fail(name, "damaged key: %s",
             is_in_range(&key) ? "the parts of its expanded key do not belong together"
                               : "s1 or s2 is out of range");
    }
    if (differs(&parts->public_key, key.public_key))
        fail(name, "damaged key: the public key inside it is not its own");
    return key;
}
