#include <sys/random.h>

#define sys_csrand_get getentropy
