#include "snake/screen/wrap.h"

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
