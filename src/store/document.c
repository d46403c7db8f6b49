#include "snake/store/document.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

enum { CHECKSUM_LINE_SIZE = 24 };

static void write_checksum(struct span text, struct buffer *out)
{
    uLong sum = crc32(0, NULL, 0);
    struct lines lines = lines_of(text);
    for (struct span line; lines_next(&lines, &line);) {
        sum = crc32(sum, (const Bytef *)line.at, (uInt)line.length);
        sum = crc32(sum, (const Bytef *)"\n", 1);
    }
    buffer_print(out, "checksum %08" PRIx32, (uint32_t)sum);
}

void document_begin(struct buffer *out, const char *kind, int version)
{
    buffer_print(out, "snake-kiosk %s %d\n", kind, version);
}

void document_end(struct buffer *out)
{
    write_checksum(buffer_span(out), out);
    buffer_print(out, "\n");
}

enum document_state document_open(struct span text, const char *kind, int version,
                                  struct lines *body, struct report *report)
{
    struct span line = span_of("");
    int found = 0;
    *body = lines_of(text);
    lines_next(body, &line);
    if (!span_is(span_word(&line), "snake-kiosk") || !span_is(span_word(&line), kind) ||
        !span_to_int(span_word(&line), 1, INT32_MAX, &found)) {
        report_add(report, 0, 0,
                   "this is not %s %s file: it does not begin with 'snake-kiosk %s' and a version",
                   strchr("aeiou", kind[0]) ? "an" : "a", kind, kind);
        return DOCUMENT_DAMAGED;
    }
    if (found > version) {
        report_add(report, 0, 0,
                   "a newer release wrote this (format %d; this one reads up to %d): upgrade "
                   "snake-kiosk to open it",
                   found, version);
        return DOCUMENT_NEWER;
    }

    struct span last = {body->rest.at, 0};
    for (struct lines rest = *body; lines_next(&rest, &line);)
        last = line;
    char memory[CHECKSUM_LINE_SIZE];
    struct buffer checksum = BUFFER_OF(memory);
    write_checksum((struct span){text.at, (size_t)(last.at - text.at)}, &checksum);
    body->rest.length = (size_t)(last.at - body->rest.at);
    if (span_is(last, checksum.at))
        return DOCUMENT_VALID;
    report_add(report, 0, 0,
               span_is(span_word(&last), "checksum")
                   ? "the file was altered or damaged: its checksum does not match"
                   : "the file is cut short: its last line is not a checksum");
    return DOCUMENT_DAMAGED;
}
