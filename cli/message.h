/* The file that is signed or verified, read in pieces. */
#ifndef PERK_CLI_MESSAGE_H
#define PERK_CLI_MESSAGE_H

#include "arguments.h"
#include "output.h"

typedef struct {
    input in;
    raw_file start; /* read ahead, to tell what the file is */
    size_t ahead;   /* how much of the message comes from there */
    uint64_t size;  /* of what has been handed out */
    output *copy;   /* gets that too, unless it is null */
    perk_reader reader;
} message_file;

/* The reader gives `start` and then the rest of `in`. It can read a regular file again. */
message_file *message_after(const input *in, const raw_file *start);

/* The same with a start of its own, for which it calls refuse_image_purpose(). */
message_file *message_start(const input *in);

/* Reads on until `size` bytes are handed out. Returns 0 if the file ends before. */
int message_skip(message_file *message, uint64_t size);

/* Fails if a message starts as that of an MCUboot image does. A signature of it would be an
 * image's, so it must be neither made nor believed as a file's. */
void refuse_image_purpose(const raw_file *start);

/* For Intel HEX and the like, short of --as-is: fails if the output is for a device, or else warns.
 */
void check_container(const arguments *given, const raw_file *start, int is_for_device);

#endif
