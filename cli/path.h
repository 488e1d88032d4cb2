/* What lies behind the name of an output. */
#ifndef PERK_CLI_PATH_H
#define PERK_CLI_PATH_H

#include "input.h"

/* Ends in a slash. */
const char *path_folder(const char *path);

/* The absolute path, with symbolic links followed. Only its folder has to exist. */
const char *path_resolve(const char *path);

/* 1 if an existing regular file is a key, a certificate or a request, or may have been one. */
int path_holds_key(const char *path);

/* For a name that the command chose itself: what lies there, up to one byte over `limit`, or null
 * if the name is free or the file empty. Fails for a link or a device, which leads elsewhere. */
const raw_file *path_unnamed(const char *path, size_t limit);

/* 1 if the file was written before `in` last was. */
int path_is_older(const char *path, const input *in);

/* Fails, as the file that path_unnamed() gave is not `what` and must stay. */
__attribute__((noreturn)) void path_keep(const char *path, const char *what);

#endif
