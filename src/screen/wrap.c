#include "snake/screen/wrap.h"

/* Accents take no column, and the scripts of East Asia two. wcwidth() would need a locale. */
static int columns_of(void *unused, int code)
{
    (void)unused;
    if (code >= 0x300 && code < 0x370)
        return 0;
    bool wide = (code >= 0x2e80 && code < 0xd7a4) || (code >= 0xff01 && code <= 0xff60) ||
                (code >= 0x1f300 && code < 0x1fb00);
    return wide ? 2 : 1;
}

const struct measure IN_COLUMNS = {columns_of, NULL};

int text_columns(const char *text)
{
    int columns = 0;
    for (struct span rest = span_of(text); rest.length > 0;)
        columns += columns_of(NULL, utf8_next(&rest));
    return columns;
}

/* The longest start of `text` that fits, and in `words` the longest that ends with a word. */
static struct wrapped_line fill(struct span text, int room, const struct measure *measure,
                                struct wrapped_line *words)
{
    struct wrapped_line line = {.text = {text.at, 0}};
    bool in_word = false;
    *words = line;
    for (struct span rest = text; rest.length > 0;) {
        int code_point = utf8_next(&rest);
        int width = measure->width_of(measure->context, code_point);
        if (code_point == ' ' && in_word)
            *words = line;
        in_word = code_point != ' ';
        if (line.width + width > room)
            break;
        line.text.length = text.length - rest.length;
        line.width += width;
    }
    return line;
}

struct wrapped_line wrap_line(struct span *rest, int room, bool last, const struct measure *measure)
{
    struct wrapped_line words, line = fill(*rest, room, measure, &words);
    bool whole = line.text.length == rest->length;
    if (!whole && last) {
        int ellipsis = measure->width_of(measure->context, ELLIPSIS);
        line = fill(*rest, room - ellipsis, measure, &words);
        line.width += ellipsis;
        line.cut = true;
    } else if (!whole && words.text.length > 0) {
        line = words;
    } else {
        line.split_word = !whole;
    }
    *rest = span_trim(span_skip(*rest, last ? rest->length : line.text.length));
    return line;
}
