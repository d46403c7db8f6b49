#include <string.h>

#include "snake/network/network.h"

enum { MAX_KEY_DIGITS = 4096, LENGTH_BYTES = 4 };

/* A key is a row of fields, each after its length. The first names its type (RFC 4253). */
static const struct key_type {
    const char *name;
    int fields;
} TYPES[] = {
    {"ssh-ed25519", 2},
    {"ssh-rsa", 3},
    {"ecdsa-sha2-nistp256", 3},
    {"ecdsa-sha2-nistp384", 3},
    {"ecdsa-sha2-nistp521", 3},
    {"sk-ssh-ed25519@openssh.com", 3},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 4},
};

static const struct key_type *type_named(struct span name)
{
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (name.length == strlen(TYPES[i].name) && span_starts_with(name, TYPES[i].name))
            return &TYPES[i];
    return NULL;
}

static bool decode_base64(struct span digits, struct buffer *out)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0, count = 0;
    if (digits.length == 0 || digits.length % 4 != 0)
        return false;
    for (int padding = 0; padding < 2; padding++)
        digits.length -= digits.at[digits.length - 1] == '=';
    for (size_t i = 0; i < digits.length; i++) {
        const char *digit = memchr(DIGITS, digits.at[i], sizeof DIGITS - 1);
        if (!digit)
            return false;
        bits = (bits << 6 | (unsigned)(digit - DIGITS)) & 0xffff;
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(out, (struct span){&(char){(char)(bits >> count)}, 1});
        }
    }
    return !out->overflowed;
}

static bool take_field(struct span *rest, struct span *field)
{
    size_t length = 0;
    if (rest->length < LENGTH_BYTES)
        return false;
    for (int i = 0; i < LENGTH_BYTES; i++)
        length = length << 8 | (uint8_t)rest->at[i];
    if (length > rest->length - LENGTH_BYTES)
        return false;
    *field = (struct span){rest->at + LENGTH_BYTES, length};
    *rest = span_skip(*rest, LENGTH_BYTES + length);
    return true;
}

/* NULL unless the key is whole. */
static const struct key_type *type_of_key(struct span digits)
{
    char memory[MAX_KEY_DIGITS];
    struct buffer bytes = BUFFER_OF(memory);
    if (!decode_base64(digits, &bytes))
        return NULL;
    struct span rest = buffer_span(&bytes), field;
    const struct key_type *type = take_field(&rest, &field) ? type_named(field) : NULL;
    for (int i = 1; type && i < type->fields; i++)
        if (!take_field(&rest, &field))
            return NULL;
    return rest.length == 0 ? type : NULL;
}

static void add_key(struct span digits, int line, struct buffer *out, struct report *report)
{
    const struct key_type *type = type_of_key(digits);
    if (type)
        buffer_print(out, "%s %.*s\n", type->name, (int)digits.length, digits.at);
    if (!type)
        report_add(report, line, 0,
                   "this key is cut short, damaged or of an old type; copy the .pub file itself");
    else if (out->overflowed)
        report_add(report, line, 0, "there are too many keys; remove some");
}

/* What PuTTYgen's "Save public key" writes (RFC 4716), from after its first line. */
static void add_block(struct lines *lines, struct buffer *out, struct report *report)
{
    char memory[MAX_KEY_DIGITS];
    struct buffer digits = BUFFER_OF(memory);
    int first = lines->number;
    bool continued = false;
    for (struct span line; lines_next(lines, &line) && !span_starts_with(line, "---- END");) {
        bool is_header = continued || memchr(line.at, ':', line.length);
        continued = is_header && line.at[line.length - 1] == '\\';
        if (!is_header)
            buffer_add(&digits, line);
    }
    add_key(buffer_span(&digits), first, out, report);
}

static bool is_private(struct span text)
{
    struct lines lines = lines_of(text);
    for (struct span line; lines_next(&lines, &line);)
        if (span_starts_with(line, "PuTTY-User-Key-File") ||
            (span_starts_with(line, "----") &&
             memmem(line.at, line.length, "PRIVATE KEY", strlen("PRIVATE KEY"))))
            return true;
    return false;
}

void ssh_keys_convert(struct span text, struct buffer *out, struct report *report)
{
    struct lines lines = lines_of(text);
    if (is_private(text)) {
        report_add(report, 0, 0,
                   "this is a private key, which must stay on your computer. Remove it, and copy "
                   "the public key instead: its name ends in .pub");
        return;
    }
    for (struct span line; lines_next(&lines, &line);) {
        if (span_starts_with(line, "---- BEGIN SSH2 PUBLIC KEY"))
            add_block(&lines, out, report);
        else if (line.at[0] == '#')
            continue;
        else if (type_named(span_word(&line)))
            add_key(span_word(&line), lines.number, out, report);
        else
            report_add(report, lines.number, 0,
                       "a public key is one line that starts with its type, such as ssh-ed25519 "
                       "or ssh-rsa");
    }
    report_foreign_format(report, text);
}
