#include <ctype.h>

#include "c_header.h"
#include "process.h"
#include "schemes.h"

#define BYTES_PER_ROW 12

/* A clash with one of the library's names is left to the compiler, which says where it is. */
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
};

void c_header_check_name(const char *name) {
    if (matches_any(name, "[0-9]* *[!A-Za-z0-9_]*")) fail(name, "-n needs a C identifier");
    for (size_t i = 0; i < sizeof taken_names / sizeof *taken_names; i++) {
        if (matches_any(name, taken_names[i].patterns))
            fail(name, "%s; give -n another name", taken_names[i].cause);
    }
}

static char *capitals(const char *name) {
    char *macro = concatenate(name, "");
    for (char *c = macro; *c; c++) *c = (char)toupper((unsigned char)*c);
    return macro;
}

static void print_macros(output *out, const char *macro, const perk_sig_request *request) {
    const perk_sig *scheme = request->scheme;
    const char *symbol = replaced(scheme->name, '-', '_');
    output_print(out, "#ifndef %s_%s\n", macro, as_perk(scheme) ? "SCHEME" : "SIG");
    if (as_perk(scheme)) {
        const char *after_set = strstr(scheme->name, "-fy");
        if (!after_set) after_set = strstr(scheme->name, "-qo");
        output_print(out, "#define %s_SCHEME (&%s)\n#define %s_VARIANT \"%s\"\n", macro, symbol,
                     macro, after_set ? after_set + 1 : "plain");
    }
    output_print(out, "#define %s_SIG (&perk_sig_%s)\n", macro, symbol);
    output_print(out, "#define %s_FAMILY \"%s\"\n", macro, family_name(scheme));
    output_print(out, "#define %s_WORKSPACE_MIN %zu\n#define %s_SIGNATURE_BYTES %zu\n", macro,
                 perk_sig_workspace_min(scheme), macro, perk_sig_signature_bytes(scheme));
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
    for (size_t i = 0; i < size; i++) {
        char item[sizeof "\n    0x00,"]; /* output_print() would allocate for each byte */
        (void)snprintf(item, sizeof item, "%s0x%02x,", i % BYTES_PER_ROW ? " " : "\n    ",
                       bytes[i]);
        output_text(out, item);
    }
    output_print(out, "\n};\n\n#endif\n");
}
