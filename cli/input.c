#include "posix.h"

#include <string.h>

#include "input.h"
#include "process.h"

typedef struct opened {
    struct opened *next;
    dev_t device;
    ino_t inode;
} opened;

static opened *files;

int is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

input input_open(const char *path) {
    static int standard_input_taken;
    input in = {"standard input", STDIN_FILENO};
    if (!is_standard_stream(path)) {
        in = (input){path, open(path, O_RDONLY)};
    } else if (standard_input_taken++) {
        fail(in.name, "only one file can be '-'");
    }
    struct stat status;
    if (in.fd < 0 || fstat(in.fd, &status) != 0) fail(in.name, "cannot open: %s", strerror(errno));
    if (S_ISDIR(status.st_mode)) fail(in.name, "is a directory, not a file");

    opened *file = allocate(sizeof *file);
    *file = (opened){files, status.st_dev, status.st_ino};
    files = file;
    return in;
}

size_t input_read(const input *in, uint8_t *out, size_t size) {
    size_t done = 0;
    while (done < size) {
        ssize_t count = read(in->fd, out + done, size - done);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) fail(in->name, "cannot read: %s", strerror(errno));
        if (count > 0) done += (size_t)count;
    }
    return done;
}

uint8_t *input_load(const input *in, size_t *size, size_t limit) {
    uint8_t *bytes = allocate(limit + 1);
    *size = input_read(in, bytes, limit + 1);
    return bytes;
}

uint8_t *input_load_more(const input *in, const uint8_t *start, size_t *size, size_t limit) {
    uint8_t *bytes = allocate(limit + 1);
    memcpy(bytes, start, *size);
    *size += input_read(in, bytes + *size, limit + 1 - *size);
    return bytes;
}

void input_require_size(const input *in, size_t size, size_t limit, const char *what) {
    if (size > limit) fail(in->name, "too large to be %s (over %zu bytes)", what, limit);
    if (size == 0) fail(in->name, "is empty, so it is not %s", what);
}

int input_is_open(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    for (const opened *file = files; file; file = file->next)
        if (file->device == status.st_dev && file->inode == status.st_ino) return 1;
    return 0;
}
