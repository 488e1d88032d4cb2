#include "posix.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "output.h"
#include "path.h"

#define DRAFT_NAME ".perk-XXXXXX"
#define MEMORY_DRAFT_BYTES 65536 /* any secret key, so that none reaches a temporary file */

struct output {
    output *next;
    output_kind kind;
    const char *name;   /* for messages */
    const char *target; /* an absolute path, or null if the bytes go to `sink` */
    FILE *sink;
    FILE *draft;         /* null while the draft is in `memory` */
    const char *litter;  /* the draft's path, or a key's until all outputs have their names */
    const char *storage; /* where the draft is, for messages */
    uint8_t *memory;
    size_t position, size; /* in `memory` */
};

static output *outputs;

/* ---- Cleaning up ---- */

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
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

/* Makes a file in `folder`, and notes its path in `litter`. Without that, it gets no name. */
static FILE *create(const char *folder, const char **litter, const char *name) {
    char *path = concatenate(folder, DRAFT_NAME);
    mask_signals(SIG_BLOCK);
    const int fd = mkstemp(path);
    if (fd >= 0 && litter) *litter = path;
    FILE *file = fd < 0 || (!litter && unlink(path) != 0) ? NULL : fdopen(fd, "w+b");
    if (!file) cannot_write(name);
    mask_signals(SIG_UNBLOCK);
    return file;
}

/* The draft lies beside the file that it will replace, so that renaming it is one step. */
static void open_file(output *out, const struct stat *existing) {
    if (existing && path_holds_key(out->name)) refuse_existing(out->name);
    if (input_is_open(out->name)) fail(out->name, "is also an input; choose another name");
    /* Renaming asks only for the folder's permission, and root has any. */
    if (existing && (!(existing->st_mode & 0222) || access(out->name, W_OK) != 0))
        fail(out->name, "is write-protected; remove it, or choose another name");
    out->target = path_resolve(out->name);
    for (const output *other = out->next; other; other = other->next) {
        if (other->target && strcmp(other->target, out->target) == 0)
            fail(out->name, "is named for two outputs");
    }
    out->storage = out->name;
    out->draft = create(path_folder(out->target), &out->litter, out->name);
    if (out->kind == OUTPUT_SECRET_KEY && setvbuf(out->draft, NULL, _IONBF, 0) != 0)
        cannot_write(out->name);

    mode_t mask = umask(0);
    umask(mask);
    mode_t mode = existing ? existing->st_mode & 0777 : 0666 & ~mask;
    /* FAT has no modes to set. The draft then stays as private as mkstemp() could make it. */
    (void)fchmod(fileno(out->draft), out->kind == OUTPUT_SECRET_KEY ? 0600 : mode);
}

static void open_sink(output *out, FILE *sink) {
    if (!sink || setvbuf(sink, NULL, _IONBF, 0) != 0) cannot_write(out->name);
    struct stat
        status; /* a file that the shell opened has its mode, and a terminal has a history */
    if (out->kind == OUTPUT_SECRET_KEY && (fstat(fileno(sink), &status) != 0 ||
                                           !(S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode))))
        fail(out->name, "is no pipe, and the output is a secret key; name a new file with -o");
    if (out->kind == OUTPUT_BINARY && isatty(fileno(sink)))
        fail(out->name, "is a terminal, and the output is binary; name a file with -o");
    for (const output *other = out->next; other; other = other->next)
        if (other->sink == sink) fail(out->name, "is named for two outputs");
    out->sink = sink;
    out->memory = allocate(MEMORY_DRAFT_BYTES);
}

static int is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

output *output_open(const char *path, output_kind kind) {
    output *out = allocate(sizeof *out);
    *out = (output){.next = outputs, .kind = kind, .name = path};
    outputs = out;

    struct stat status;
    if (is_standard_stream(path)) {
        out->name = "standard output";
        open_sink(out, stdout);
    } else if (stat(path, &status) != 0) {
        if (is_key(out) && lstat(path, &status) == 0) refuse_existing(path);
        open_file(out, NULL);
    } else if (S_ISDIR(status.st_mode)) {
        fail(path, "is a directory, not a file");
    } else if (is_key(out)) {
        refuse_existing(path);
    } else if (is_standard_output(&status)) {
        open_sink(out, stdout);
    } else if (S_ISREG(status.st_mode)) {
        open_file(out, &status);
    } else {
        open_sink(out, fopen(path, "wb"));
    }
    return out;
}

/* ---- Writing ---- */

static void put(FILE *file, const char *name, const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, file) != size) cannot_write(name);
}

static void go_to_start(FILE *file, const char *name) {
    if (fflush(file) != 0 || fseeko(file, 0, SEEK_SET) != 0) cannot_write(name);
}

static input open_temporary(void) {
    const char *folder = getenv("TMPDIR");
    folder = concatenate(folder && *folder ? folder : "/tmp", "/");
    const char *name = concatenate("a temporary file in ", folder);
    return (input){.name = name, .file = create(folder, NULL, name)};
}

input output_spool(const input *in) {
    const input copy = open_temporary();
    uint8_t *piece = allocate(PIECE_BYTES);
    for (size_t size; (size = input_read(in, piece, PIECE_BYTES)) > 0;)
        put(copy.file, copy.name, piece, size);
    go_to_start(copy.file, copy.name);
    return (input){.name = in->name, .file = copy.file};
}

void output_write(output *out, const void *bytes, size_t size) {
    if (!out->draft && size > MEMORY_DRAFT_BYTES - out->position) {
        const input spilled = open_temporary();
        out->storage = spilled.name;
        out->draft = spilled.file;
        put(out->draft, out->storage, out->memory, out->position);
    }
    if (out->draft) {
        put(out->draft, out->storage, bytes, size);
        return;
    }
    memcpy(out->memory + out->position, bytes, size);
    out->position += size;
    if (out->position > out->size) out->size = out->position;
}

void output_text(output *out, const char *text) {
    output_write(out, text, strlen(text));
}

void output_rewind(output *out) {
    out->position = 0;
    if (out->draft) go_to_start(out->draft, out->storage);
}

/* ---- Committing ---- */

static void pour(output *out) {
    if (!out->draft) {
        put(out->sink, out->name, out->memory, out->size);
        return;
    }
    const input draft = {.name = out->storage, .file = out->draft};
    output_rewind(out);
    for (size_t size; (size = input_read(&draft, out->memory, MEMORY_DRAFT_BYTES)) > 0;)
        put(out->sink, out->name, out->memory, size);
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
        if (out->target && (fflush(out->draft) || fsync(fileno(out->draft)) || fclose(out->draft)))
            cannot_write(out->name);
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
