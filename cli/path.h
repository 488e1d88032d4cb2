/* What lies behind the name of an output. */
#ifndef PERK_CLI_PATH_H
#define PERK_CLI_PATH_H

/* Ends in a slash. */
const char *path_folder(const char *path);

/* The absolute path, with symbolic links followed. Only its folder has to exist. */
const char *path_resolve(const char *path);

/* 1 if an existing regular file is a key, a certificate or a request for one, or may have been one.
 */
int path_holds_key(const char *path);

#endif
