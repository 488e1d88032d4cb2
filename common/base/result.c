#include "../options.h"
#include "../perk_base.h"

const char *perk_strerror(int result) {
    switch (result) {
    case PERK_OK:
        return "success";
    case PERK_ERR_ARGUMENT:
        return "bad argument";
    case PERK_ERR_STATE:
        return "bad state";
    case PERK_ERR_WORKSPACE:
        return "workspace too small";
    case PERK_ERR_RANDOM:
        return "randomness failed";
    case PERK_ERR_KEY:
        return "malformed or untrusted key";
    case PERK_ERR_SIGNATURE:
        return "invalid signature";
    case PERK_ERR_READ:
        return "read failed or ended early";
    case PERK_ERR_FORMAT:
        return "foreign stream header, or bytes after the end";
    case PERK_ERR_WRITE:
        return "write failed";
    case PERK_ERR_CANCELLED:
        return "cancelled";
    case PERK_ERR_FAULT:
        return "fault detected";
    default:
        return "unknown result";
    }
}
