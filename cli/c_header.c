#include "posix.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#include "c_header.h"
#include "process.h"
#include "schemes.h"

#define BYTES_PER_ROW 12

/* Shell patterns, with spaces between them. Names such as perk_public_key are free, so the
 * library's are spelled out; tests/cli/test_names.py finds any that is missing. */
static const struct {
    const char *cause, *patterns;
} taken_names[] = {
    {"is a keyword of C or C++",
     "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
     "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
     "consteval constexpr constinit continue contract_assert decltype default delete do double "
     "dynamic_cast else enum explicit export extern false float for friend goto if inline int "
     "long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
     "public register reinterpret_cast requires restrict return short signed sizeof static "
     "static_assert static_cast struct switch template this thread_local throw true try typedef "
     "typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t "
     "while xor xor_eq"},
    {"is reserved by the language or by compilers", "__* _[[:upper:]]* main std linux unix i386"},
    {"belongs to <stdint.h> or <stddef.h>",
     "int[0-9]*_t uint[0-9]*_t int_*[0-9]_t uint_*[0-9]_t intmax_t uintmax_t intptr_t uintptr_t "
     "size_t ptrdiff_t max_align_t nullptr_t rsize_t wint_t NULL INT*_MIN INT*_MAX INT*_WIDTH "
     "UINT*_MAX UINT*_WIDTH PTRDIFF_M[IA][NX] PTRDIFF_WIDTH SIG_ATOMIC_* SIZE_MAX SIZE_WIDTH "
     "WCHAR_* WINT_*"},
    {"belongs to the library's headers",
     "perk_[0-9][0-9][0-9]_*_[35] perk_[0-9][0-9][0-9]_*_qo perk_[0-9][0-9][0-9]_*_fy "
     "perk_public_key_bytes perk_secret_key_bytes perk_signature_bytes perk_key_digest_bytes "
     "perk_seed_bytes perk_*_context perk_*_fn perk_check_* perk_convert_signature perk_frame "
     "perk_frame_* perk_from_stream_order perk_grouping* perk_is_permutation perk_key_digest "
     "perk_keygen perk_operation perk_pair_join perk_pair_split perk_rank_* perk_reader "
     "perk_scheme perk_scheme_* perk_sig perk_sig_* perk_sign perk_sign_final* perk_sign_init "
     "perk_sign_unhedged perk_sign_update perk_source perk_sponge perk_stream_final* "
     "perk_stream_init perk_stream_read perk_strerror perk_to_stream_order perk_unrank_* "
     "perk_verify perk_verify_final* perk_verify_init* perk_verify_update perk_wipe "
     "perk_workspace_* PERK_*_BYTES* PERK_*_MAX* PERK_*_MIN PERK_H PERK_*_H PERK_ERR_* "
     "PERK_FRAME_* PERK_KEYGEN PERK_MUST_CHECK PERK_OK PERK_PRE_HASH_* PERK_SIGN PERK_STACK_* "
     "PERK_STREAM_HEAD_SEEDS PERK_VERIFY PERK_VERSION PERK_SIGN_WRITER perk_progress "
     "perk_*_set_progress perk_image_info perk_image_key perk_image_request perk_image_strerror "
     "perk_image_verify perk_bliss_check_secret_key perk_bliss_i perk_bliss_i_ber perk_bliss_i_ky "
     "perk_bliss_i_zig??? perk_bliss_keygen perk_bliss_sampler perk_bliss_sign "
     "perk_bliss_sign_final perk_bliss_sign_init perk_bliss_sign_update PERK_BLISS_STACK_* "
     "perk_meds_keygen perk_meds_operation perk_meds_*_key_bytes perk_meds_public_key "
     "perk_meds_sign perk_meds_sign_reader perk_meds_sign_unhedged perk_meds_workspace_m?? "
     "PERK_MEDS_KEYGEN PERK_MEDS_SIGN PERK_MEDS_VERIFY"},
};

static int is_identifier(const char *name) {
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_') return 0;
    return !isdigit((unsigned char)*name);
}

static int matches_any(const char *name, const char *patterns) {
    for (char *p = strtok(concatenate(patterns, ""), " "); p; p = strtok(NULL, " "))
        if (fnmatch(p, name, 0) == 0) return 1;
    return 0;
}

void c_header_check_name(const char *name) {
    if (!is_identifier(name)) fail(name, "-n needs a C identifier");
    for (size_t i = 0; i < sizeof taken_names / sizeof *taken_names; i++) {
        if (matches_any(name, taken_names[i].patterns))
            fail(name, "%s; give -n another name", taken_names[i].cause);
    }
}

static char *capitals(const char *name) {
    char *macro = replaced(name, '-', '_');
    for (char *c = macro; *c; c++) *c = (char)toupper((unsigned char)*c);
    return macro;
}

/* Whether the library's headers have a macro_WORKSPACE_MIN or macro_SIGNATURE_BYTES already. */
static int library_has_sizes(const char *macro) {
    const perk_sig *scheme;
    for (size_t i = 0; (scheme = catalog_at(i).scheme) != NULL; i++) {
        const char *set = concatenate(as_perk(scheme) ? "" : "PERK_", capitals(scheme->name));
        const size_t length = strlen(set);
        if (strncmp(macro, set, length) == 0 &&
            (!macro[length] ||
             matches_any(macro + length, "_KEYGEN _SIGN _VERIFY *_WRITER _SHORTEST")))
            return 1;
    }
    return matches_any(macro, "PERK_ANY PERK_ANY_WRITER PERK_MAX");
}

static void print_macros(output *out, const char *macro, const perk_sig_request *request) {
    const perk_sig *scheme = request->scheme;
    const char *symbol = replaced(scheme->name, '-', '_');
    output_print(out, "#ifndef %s_%s\n", macro, as_perk(scheme) ? "SCHEME" : "SIG");
    if (as_perk(scheme)) output_print(out, "#define %s_SCHEME (&%s)\n", macro, symbol);
    /* Makefiles find the line above by its "(&perk_", so this one has none. */
    output_print(out, "#define %s_SIG (&(perk_sig_%s))\n", macro, symbol);
    output_print(out, "#define %s_FAMILY \"%s\"\n", macro, family_name(scheme));
    if (library_has_sizes(macro)) {
        output_print(out,
                     "/* No sizes: under this name, the library's headers have their own. */\n");
    } else {
        output_print(out, "#define %s_WORKSPACE_MIN %zu\n#define %s_SIGNATURE_BYTES %zu\n", macro,
                     perk_sig_workspace_min(scheme), macro, perk_sig_signature_bytes(scheme));
    }
    if (!request->context) return;
    output_print(out, "#define %s_CONTEXT \"", macro);
    for (size_t i = 0; i < request->context_size; i++)
        output_print(out, "\\x%02x", request->context[i]);
    output_print(out, "\"\n#define %s_CONTEXT_BYTES %zu\n", macro, request->context_size);
}

void c_header_print(output *out, const char *name, const char *what,
                    const perk_sig_request *request, const uint8_t *bytes, size_t size) {
    const char *scheme = request->scheme->name;
    output_print(out, "/* %s for %s, written by `perk export`. */\n", what, scheme);
    if (is_broken(request->scheme))
        output_print(out, "/* That scheme is BROKEN: its signatures can be forged. */\n");
    print_macros(out, capitals(name), request);
    output_print(
        out,
        "\n#include <stdint.h>\n\n#ifdef __cplusplus\nextern \"C\"\n#else\nextern\n#endif\n"
        "const struct perk_sig perk_sig_%s;\n\n",
        replaced(scheme, '-', '_'));
    output_print(out, "static const uint8_t %s[%zu] = {", name, size);
    for (size_t i = 0; i < size; i++)
        output_print(out, "%s0x%02x,", i % BYTES_PER_ROW ? " " : "\n    ", bytes[i]);
    output_print(out, "\n};\n\n#endif\n");
}
