/* A shared library is compiled with every name hidden, and with its public headers included first,
 * between this file and export_end.h. So it exports what they declare, and nothing else. */
#pragma GCC visibility push(default)
