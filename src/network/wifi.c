#include <nettle/pbkdf2.h>
#include <string.h>

#include "snake/base/ini.h"
#include "snake/network/network.h"

enum { LONGEST_NAME = 32, SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 63, PSK_DIGITS = 64 };
enum { NAME, PASSWORD, COUNTRY, FIELD_COUNT };

/* Then the same again, as wpa_supplicant calls them. */
static const char *const KEYS[] = {"name", "password", "country", "ssid", "psk", NULL};

struct field {
    struct span text;
    int line; /* 0 if it is not given */
};

static bool consists_of(struct span text, const char *capitals)
{
    for (size_t i = 0; i < text.length; i++)
        if (!text.at[i] || !strchr(capitals, letter_capital(text.at[i])))
            return false;
    return true;
}

static bool has_control_character(struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.at[i] < ' ' || text.at[i] == 0x7f)
            return true;
    return false;
}

static bool is_raw_key(struct span password)
{
    return password.length == PSK_DIGITS && consists_of(password, "0123456789ABCDEF");
}

/* A name or a password may have any sign in it, so without quotes nothing starts a comment. */
static void assign(struct field *fields, const struct ini_line *entry, int line,
                   struct report *report)
{
    int key = entry->kind == INI_KEY ? span_choice(entry->name, KEYS) : -1, id = key % FIELD_COUNT;
    struct ini_value value = ini_value(entry->rest);
    if (key < 0)
        report_add(report, line, 0, "expected 'name = ...', 'password = ...' or 'country = ...'");
    else if (fields[id].line)
        report_add(report, line, 0, "line %d has the %s already; keep one of them", fields[id].line,
                   KEYS[id]);
    else if (!span_is_utf8(entry->rest))
        report_add(report, line, 0, NOT_UTF8);
    else
        fields[id] =
            (struct field){value.quoted || id == COUNTRY ? value.value : entry->rest, line};
}

static void check(const struct field *fields, struct report *report)
{
    struct span name = fields[NAME].text, password = fields[PASSWORD].text;
    struct span country = fields[COUNTRY].text;
    if (name.length == 0 && password.length > 0)
        report_add(report, fields[PASSWORD].line, 0,
                   "a password needs its network; add 'name = ...', with no '#' before it");
    if (name.length > LONGEST_NAME)
        report_add(report, fields[NAME].line, 0,
                   "a network's name has at most %d bytes, and this has %zu", LONGEST_NAME,
                   name.length);
    if (name.length > 0 && !fields[PASSWORD].line)
        report_add(report, fields[NAME].line, 0,
                   "add 'password = ...', with no '#' before it; for an open network, leave it "
                   "empty after the '='");
    if (has_control_character(password))
        report_add(report, fields[PASSWORD].line, 0,
                   "the password has a tab or another invisible character; type it again");
    else if (password.length > 0 && !is_raw_key(password) &&
             (password.length < SHORTEST_PASSWORD || password.length > LONGEST_PASSWORD))
        report_add(report, fields[PASSWORD].line, 0,
                   "a Wi-Fi password has %d to %d characters, and this one is too %s",
                   SHORTEST_PASSWORD, LONGEST_PASSWORD,
                   password.length < SHORTEST_PASSWORD ? "short" : "long");
    if (country.length > 0 && (country.length != 2 || span_is(country, "UK") ||
                               !consists_of(country, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")))
        report_add(report, fields[COUNTRY].line, 0,
                   "the country is its code of two letters, such as US, GB, DE or KR");
}

static void add_hex(struct buffer *out, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_print(out, "%02x", ((const uint8_t *)bytes)[i]);
}

/* wpa_supplicant's file has no way to escape a password, so it is given the key that WPA derives
 * from it (IEEE 802.11i, annex H.4). */
static void add_key(struct buffer *out, struct span name, struct span password)
{
    enum { ITERATIONS = 4096 };
    uint8_t key[PSK_DIGITS / 2];
    pbkdf2_hmac_sha1(password.length, (const uint8_t *)password.at, ITERATIONS, name.length,
                     (const uint8_t *)name.at, sizeof key, key);
    add_hex(out, key, sizeof key);
}

static void write_config(const struct field *fields, struct buffer *out)
{
    struct span name = fields[NAME].text, password = fields[PASSWORD].text;
    struct span country = fields[COUNTRY].text;
    if (country.length > 0)
        buffer_print(out, "country=%c%c\n", letter_capital(country.at[0]),
                     letter_capital(country.at[1]));
    buffer_print(out, "network={\n\tssid=");
    add_hex(out, name.at, name.length);
    buffer_print(out, "\n\tscan_ssid=1\n");
    buffer_print(out, "%s", password.length > 0 ? "\tpsk=" : "\tkey_mgmt=NONE");
    if (is_raw_key(password))
        buffer_add(out, password);
    else if (password.length > 0)
        add_key(out, name, password);
    buffer_print(out, "\n}\n");
}

void wifi_convert(struct span text, struct buffer *out, struct report *report)
{
    struct field fields[FIELD_COUNT] = {0};
    struct lines lines = lines_of(text);
    for (struct ini_line line; ini_next(&lines, &line);)
        assign(fields, &line, lines.number, report);
    if (report->count == 0)
        check(fields, report);
    report_foreign_format(report, text);
    if (report->count == 0 && fields[NAME].text.length > 0)
        write_config(fields, out);
}
