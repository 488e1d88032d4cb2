/* See export_begin.h. */
#pragma GCC visibility pop
