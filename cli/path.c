#include "posix.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "keys.h"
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

/* Such as release.key.gpg, but not release.key.sig or the like, which the command writes itself. */
static int has_name_of_key(const char *path) {
    const char *name = lower_case(basename(concatenate(path, "")));
    return matches_any(name, "*.key *.pub *.key.* *.key~") &&
           !matches_any(name, "*.sig *.signed *.stream *.h");
}

static raw_file look_into(const char *path, size_t limit) {
    const input file = {.name = path, .file = fopen(path, "rb")};
    if (!file.file || setvbuf(file.file, NULL, _IONBF, 0) != 0)
        fail(path, "cannot check what it holds: %s", strerror(errno));
    const raw_file content = input_load(&file, limit);
    (void)fclose(file.file);
    return content;
}

/* The name counts too, since a damaged or encrypted key may be somebody's only copy. */
int path_holds_key(const char *path) {
    if (has_name_of_key(path) || has_name_of_key(path_resolve(path))) return 1;
    const raw_file content = look_into(path, OPENSSL_READ_BYTES);
    return is_key_material(&content);
}

const raw_file *path_unnamed(const char *path, size_t limit) {
    struct stat status;
    if (is_standard_stream(path) || lstat(path, &status) != 0) return NULL;
    if (!S_ISREG(status.st_mode)) path_keep(path, "a plain file");
    if (status.st_size == 0) return NULL;
    raw_file *content = allocate(sizeof *content);
    *content = look_into(path, (uint64_t)status.st_size < limit ? (size_t)status.st_size : limit);
    return content;
}

int path_is_older(const char *path, const input *in) {
    struct stat status;
    if (!in->status || stat(path, &status) != 0) return 0;
    const struct timespec ours = status.st_mtim, theirs = in->status->st_mtim;
    return ours.tv_sec != theirs.tv_sec ? ours.tv_sec < theirs.tv_sec
                                        : ours.tv_nsec < theirs.tv_nsec;
}

void path_keep(const char *path, const char *what) {
    fail(path, "exists and is not %s; remove it, or name it as the output", what);
}
