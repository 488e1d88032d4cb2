#include "posix.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "input.h"
#include "key_file.h"
#include "openssl_key.h"
#include "path.h"
#include "process.h"

const char *path_folder(const char *path) {
    return concatenate(dirname(concatenate(path, "")), "/");
}

const char *path_resolve(const char *path) {
    char *real = allocate(PATH_MAX);
    if (realpath(path, real)) return real;
    if (errno != ENOENT || !realpath(path_folder(path), real))
        fail(path, "cannot write: %s", strerror(errno));
    if (path[strlen(path) - 1] == '/') fail(path, "names a directory, not a file");
    return formatted("%s/%s", real, basename(concatenate(path, "")));
}

static int has_key_suffix(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && (strcmp(suffix, ".key") == 0 || strcmp(suffix, ".pub") == 0);
}

/* The name counts too, since a damaged key may be somebody's only copy. */
int path_holds_key(const char *path) {
    if (has_key_suffix(path) || has_key_suffix(path_resolve(path))) return 1;
    const input file = {path, open(path, O_RDONLY)};
    if (file.fd < 0) fail(path, "cannot check that it is no key: %s", strerror(errno));
    size_t size;
    const uint8_t *text = input_load(&file, &size, KEY_FILE_READ_BYTES);
    const int has_title = key_file_has_title(text, size);
    if (size > KEY_FILE_READ_BYTES) text = input_load_more(&file, text, &size, OPENSSL_READ_BYTES);
    close(file.fd);
    return has_title || openssl_key_parse(allocate(size + 1), text, size).kind != OPENSSL_NONE;
}
