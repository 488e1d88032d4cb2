#include "posix.h"

#include <string.h>

#include "input.h"
#include "process.h"

typedef struct opened {
    struct opened *next;
    struct stat status;
} opened;

static opened *files;

int is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

__attribute__((noreturn)) static void cannot_read(const input *in) {
    fail(in->name, "cannot read: %s", strerror(errno));
}

/* `in.file` is null if opening has just failed. */
static input enlist(input in) {
    opened *file = allocate(sizeof *file);
    if (!in.file || fstat(fileno(in.file), &file->status) != 0)
        fail(in.name, "cannot open: %s", strerror(errno));
    if (S_ISDIR(file->status.st_mode)) fail(in.name, "is a directory, not a file");
    if (S_ISREG(file->status.st_mode)) in.status = &file->status;
    file->next = files;
    files = file;
    return in;
}

static input take_standard_input(int as_descriptor) {
    static int is_taken, was_descriptor;
    const input in = {"standard input", stdin, NULL};
    if (was_descriptor) fail(in.name, "is descriptor 0, which is in use, so no file can be '-'");
    if (is_taken++) fail(in.name, "only one file can be '-'");
    was_descriptor = as_descriptor;
    return enlist(in);
}

input input_open(const char *path) {
    if (is_standard_stream(path)) return take_standard_input(0);
    return enlist((input){path, fopen(path, "rb"), NULL});
}

input input_open_descriptor(int fd) {
    if (fd == STDIN_FILENO) return take_standard_input(1);
    const char *name = formatted("descriptor %d", fd);
    return enlist((input){name, fdopen(fd, "rb"), NULL});
}

input input_open_unbuffered(const char *path) {
    const input in = input_open(path);
    if (setvbuf(in.file, NULL, _IONBF, 0) != 0) cannot_read(&in);
    return in;
}

/* Unlike the time of the last write, that of the last change cannot be set back. */
static void require_same_status(const input *in) {
    struct stat now;
    if (in->status && (fstat(fileno(in->file), &now) != 0 || now.st_size != in->status->st_size ||
                       memcmp(&now.st_ctim, &in->status->st_ctim, sizeof now.st_ctim) != 0))
        input_changed(in->name);
}

void input_changed(const char *name) {
    fail(name, "changed while it was being read; try again once it is complete");
}

size_t input_read(const input *in, uint8_t *out, size_t size) {
    if (feof(in->file)) return 0; /* a terminal would wait for more */
    const size_t done = fread(out, 1, size, in->file);
    if (ferror(in->file)) cannot_read(in);
    if (done < size) require_same_status(in);
    return done;
}

void input_go_back(const input *in, uint64_t count) {
    if (fseeko(in->file, -(off_t)count, SEEK_CUR) != 0) cannot_read(in);
}

raw_file input_load(const input *in, size_t limit) {
    raw_file file = {in->name, allocate(limit + 1), 0};
    file.size = input_read(in, file.bytes, limit + 1);
    return file;
}

void input_load_more(const input *in, raw_file *file, size_t limit) {
    file->bytes = memcpy(allocate(limit + 1), file->bytes, file->size);
    file->size += input_read(in, file->bytes + file->size, limit + 1 - file->size);
}

void input_require_size(const raw_file *file, size_t limit, const char *what) {
    if (file->size > limit) fail(file->name, "too large to be %s (over %zu bytes)", what, limit);
    if (file->size == 0) fail(file->name, "is empty, so it is not %s", what);
}

/* The link to this file in the list, or null. */
static opened **link_to(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    for (opened **link = &files; *link; link = &(*link)->next) {
        const struct stat *known = &(*link)->status;
        if (known->st_dev == status.st_dev && known->st_ino == status.st_ino) return link;
    }
    return NULL;
}

int input_is_open(const char *path) {
    return link_to(path) != NULL;
}

void input_allow_replacing(const char *path) {
    opened **link = is_standard_stream(path) ? NULL : link_to(path);
    if (link) *link = (*link)->next;
}
