/* For the tests' programs. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#if defined(__arm__) /* an emulated chip, which can only print */
#include "board.h"
#define PRINT(text) board_print(text "\n")
#define STOP() (void)0
#else
#define PRINT(text) (void)puts(text)
#define STOP() exit(1)
#endif

#define TEXT_OF(x) #x
#define LINE_TEXT(line) TEXT_OF(line)
#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            PRINT("line " LINE_TEXT(__LINE__) ": " #condition);                                    \
            STOP();                                                                                \
        }                                                                                          \
    } while (0)

#endif
