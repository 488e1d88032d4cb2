#include "posix.h"

#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "output.h"
#include "path.h"
#include "process.h"

#define DRAFT_NAME ".perk-XXXXXX"
#define MEMORY_DRAFT_BYTES 65536 /* any secret key, so that none reaches a temporary file */

struct output {
    output *next;
    output_kind kind;
    const char *name;   /* for messages */
    const char *target; /* an absolute path, or null if the bytes go to `sink` */
    int sink;
    int draft;           /* -1 while the draft is in `memory` */
    const char *litter;  /* the draft's path, or a key's until all outputs have their names */
    const char *storage; /* where the draft is, for messages */
    uint8_t *memory;
    size_t position, size; /* in `memory` */
};

static output *outputs;

/* ---- Cleaning up ---- */

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
#define FATAL_SIGNALS (sizeof fatal_signals / sizeof *fatal_signals)

static void mask_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < FATAL_SIGNALS; i++) sigaddset(&set, fatal_signals[i]);
    sigprocmask(how, &set, NULL);
}

static void remove_litter(void) {
    for (const output *out = outputs; out; out = out->next)
        if (out->litter) unlink(out->litter);
    outputs = NULL;
}

static void on_signal(int number) {
    remove_litter();
    (void)raise(number);
}

void output_start(void) {
    struct sigaction cleanup = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND}, old;
    for (size_t i = 0; i < FATAL_SIGNALS; i++) {
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &cleanup, NULL);
    }
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a size limit fails like a full disk */
    if (atexit(remove_litter) != 0) fail("start", "out of memory");
}

/* ---- Choosing the target ---- */

__attribute__((noreturn)) static void cannot_write(const char *name) {
    fail(name, "cannot write: %s", strerror(errno));
}

static int is_key(const output *out) {
    return out->kind == OUTPUT_PUBLIC_KEY || out->kind == OUTPUT_SECRET_KEY;
}

__attribute__((noreturn)) static void refuse_existing(const char *name) {
    fail(name, "already exists, and keys are never overwritten; choose another name");
}

static void open_draft(output *out, const char *folder) {
    char *path = concatenate(folder, DRAFT_NAME);
    mask_signals(SIG_BLOCK);
    out->draft = mkstemp(path);
    if (out->draft < 0) cannot_write(out->storage);
    out->litter = path;
    mask_signals(SIG_UNBLOCK);
}

/* The draft lies beside the file that it will replace, so that renaming it is one step. */
static void open_file(output *out, const struct stat *existing) {
    if (existing && path_holds_key(out->name)) refuse_existing(out->name);
    if (input_is_open(out->name)) fail(out->name, "is also an input; choose another name");
    out->target = path_resolve(out->name);
    for (const output *other = out->next; other; other = other->next) {
        if (other->target && strcmp(other->target, out->target) == 0)
            fail(out->name, "is named for two outputs");
    }
    out->storage = out->name;
    open_draft(out, path_folder(out->target));

    mode_t mask = umask(0);
    umask(mask);
    mode_t mode = existing ? existing->st_mode & 0777 : 0666 & ~mask;
    /* FAT has no modes to set. The draft then stays as private as mkstemp() could make it. */
    (void)fchmod(out->draft, out->kind == OUTPUT_SECRET_KEY ? 0600 : mode);
}

static void open_sink(output *out, int fd) {
    if (fd < 0) cannot_write(out->name);
    if (out->kind == OUTPUT_BINARY && isatty(fd))
        fail(out->name, "is a terminal, and the output is binary; name a file with -o");
    for (const output *other = out->next; other; other = other->next)
        if (other->sink == fd) fail(out->name, "is named for two outputs");
    out->sink = fd;
    out->memory = allocate(MEMORY_DRAFT_BYTES);
}

static int is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

output *output_open(const char *path, output_kind kind) {
    output *out = allocate(sizeof *out);
    *out = (output){.next = outputs, .kind = kind, .name = path, .sink = -1, .draft = -1};
    outputs = out;

    struct stat status;
    if (is_standard_stream(path)) {
        out->name = "standard output";
        open_sink(out, STDOUT_FILENO);
    } else if (stat(path, &status) != 0) {
        if (is_key(out) && lstat(path, &status) == 0) refuse_existing(path);
        open_file(out, NULL);
    } else if (S_ISDIR(status.st_mode)) {
        fail(path, "is a directory, not a file");
    } else if (is_key(out)) {
        refuse_existing(path);
    } else if (is_standard_output(&status)) {
        open_sink(out, STDOUT_FILENO);
    } else if (S_ISREG(status.st_mode)) {
        open_file(out, &status);
    } else {
        open_sink(out, open(path, O_WRONLY));
    }
    return out;
}

/* ---- Writing ---- */

static void write_all(int fd, const char *name, const uint8_t *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(fd, bytes + done, size - done);
        if (count < 0 && errno != EINTR) cannot_write(name);
        if (count > 0) done += (size_t)count;
    }
}

/* A file with no name. */
static input open_temporary(void) {
    const char *folder = getenv("TMPDIR");
    folder = concatenate(folder && *folder ? folder : "/tmp", "/");
    char *path = concatenate(folder, DRAFT_NAME);
    mask_signals(SIG_BLOCK);
    const input file = {concatenate("a temporary file in ", folder), mkstemp(path)};
    if (file.fd < 0 || unlink(path) != 0) cannot_write(file.name);
    mask_signals(SIG_UNBLOCK);
    return file;
}

input output_spool(const input *in) {
    const input copy = open_temporary();
    uint8_t *piece = allocate(PIECE_BYTES);
    for (size_t size = PIECE_BYTES; size == PIECE_BYTES;) {
        size = input_read(in, piece, PIECE_BYTES);
        write_all(copy.fd, copy.name, piece, size);
    }
    if (lseek(copy.fd, 0, SEEK_SET) != 0) cannot_write(copy.name);
    return copy;
}

/* Moves a draft that outgrows its memory to a temporary file. */
static void spill(output *out) {
    const input file = open_temporary();
    out->storage = file.name;
    out->draft = file.fd;
    write_all(out->draft, out->storage, out->memory, out->position);
}

void output_write(output *out, const void *bytes, size_t size) {
    if (out->draft < 0 && size > MEMORY_DRAFT_BYTES - out->position) spill(out);
    if (out->draft >= 0) {
        write_all(out->draft, out->storage, bytes, size);
        return;
    }
    memcpy(out->memory + out->position, bytes, size);
    out->position += size;
    if (out->position > out->size) out->size = out->position;
}

void output_print(output *out, const char *format, ...) {
    char text[5 * PATH_MAX]; /* a path with every byte escaped, and more */
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof text) fail(out->name, "a line is too long");
    output_write(out, text, (size_t)length);
}

void output_rewind(output *out) {
    out->position = 0;
    if (out->draft >= 0 && lseek(out->draft, 0, SEEK_SET) != 0) cannot_write(out->storage);
}

/* ---- Committing ---- */

static void pour(output *out) {
    if (out->draft < 0) {
        write_all(out->sink, out->name, out->memory, out->size);
        return;
    }
    const input draft = {out->storage, out->draft};
    output_rewind(out);
    for (size_t size; (size = input_read(&draft, out->memory, MEMORY_DRAFT_BYTES)) > 0;)
        write_all(out->sink, out->name, out->memory, size);
}

static void rename_draft(output *out) {
    if (is_key(out)) {
        /* Claims the name, which another process may have taken since it was checked. */
        int claim = open(out->target, O_WRONLY | O_CREAT | O_EXCL, 0600);
        if (claim < 0 && errno == EEXIST) refuse_existing(out->name);
        if (claim < 0) cannot_write(out->name);
        close(claim);
    }
    if (rename(out->litter, out->target) != 0) {
        int cause = errno;
        if (is_key(out)) unlink(out->target);
        fail(out->name, "cannot write: %s", strerror(cause));
    }
    out->litter = is_key(out) ? out->target : NULL;
}

/* Makes the new name outlast a power cut, where the file system can. */
static void sync_folder(const output *out) {
    int folder = open(path_folder(out->target), O_RDONLY);
    if (folder < 0) return;
    (void)fsync(folder);
    close(folder);
}

/* The steps that can be undone come first. */
void output_commit(void) {
    output *out;
    for (out = outputs; out; out = out->next)
        if (out->target && (fsync(out->draft) || close(out->draft))) cannot_write(out->name);
    for (out = outputs; out; out = out->next)
        if (!out->target) pour(out);

    mask_signals(SIG_BLOCK);
    for (out = outputs; out; out = out->next)
        if (out->target && is_key(out)) rename_draft(out);
    for (out = outputs; out; out = out->next)
        if (out->target && !is_key(out)) rename_draft(out);
    for (out = outputs; out; out = out->next) {
        if (!out->target) continue;
        out->litter = NULL;
        sync_folder(out);
    }
    remove_litter();
    mask_signals(SIG_UNBLOCK);
}
