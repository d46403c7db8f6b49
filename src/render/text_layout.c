#include "snake/render/text_layout.h"

#include "snake/screen/wrap.h"

enum { MAX_LINES = 10 };

struct typeface {
    struct fonts *fonts;
    int width;
};

struct lines_of_text {
    int count;
    bool fit;
    struct wrapped_line list[MAX_LINES];
};

static int advance_of(void *context, int code_point)
{
    const struct typeface *typeface = context;
    return fonts_advance(typeface->fonts, code_point, typeface->width);
}

static int pitch_of(int size)
{
    return size + max_int(size / 6, 1);
}

static void break_lines(struct lines_of_text *lines, const char *text, struct rect room, int size,
                        struct typeface *typeface)
{
    const struct measure measure = {advance_of, typeface};
    int most = clamp_int(room.height / pitch_of(size), 1, MAX_LINES);
    lines->count = 0;
    lines->fit = true;
    for (struct span rest = span_of(text); rest.length > 0; lines->count++) {
        struct wrapped_line *line = &lines->list[lines->count];
        *line = wrap_line(&rest, room.width, lines->count + 1 == most, &measure);
        lines->fit &= !line->cut && !line->split_word;
    }
}

static void place_line(struct text_layout *layout, struct wrapped_line line, int x, int y,
                       struct typeface *typeface)
{
    while (line.text.length > 0 && layout->count < MAX_GLYPHS) {
        int code_point = utf8_next(&line.text);
        if (code_point > ' ')
            layout->glyphs[layout->count++] = (struct glyph){code_point, x, y};
        x += advance_of(typeface, code_point);
    }
    if (line.cut && layout->count < MAX_GLYPHS)
        layout->glyphs[layout->count++] = (struct glyph){ELLIPSIS, x, y};
}

void text_lay_out(struct text_layout *layout, struct fonts *fonts, const struct screen *screen,
                  const struct draw_command *command)
{
    int size = max_int(command->variant, 1);
    int smallest = text_smallest_size(size);
    int edge = command->outlined ? screen_across(screen, size / 10 + 1) : 0;
    struct rect room = rect_inset(command->box, edge, 0);
    struct typeface typeface = {fonts, 0};
    struct lines_of_text lines;
    for (;; size = max_int(size - 1 - size / 12, smallest)) {
        typeface.width = max_int(screen_across(screen, size), 1);
        break_lines(&lines, screen_text_of(screen, command), room, size, &typeface);
        if (lines.fit || size <= smallest)
            break;
    }
    layout->width = typeface.width;
    layout->height = size;
    layout->fits = lines.fit;
    layout->count = 0;
    /* Capitals stand a little above the middle, which leaves room for descenders. */
    int y = room.y + (room.height - (lines.count - 1) * pitch_of(size) + size * 5 / 8) / 2;
    for (int i = 0; i < lines.count; i++, y += pitch_of(size))
        place_line(layout, lines.list[i],
                   room.x + (room.width - lines.list[i].width) * command->align / ALIGN_RIGHT, y,
                   &typeface);
}
