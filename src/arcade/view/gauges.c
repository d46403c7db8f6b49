#include "gauges.h"

#include <string.h>

#include "field.h"

enum { BOX_HEIGHT = 4, BOX_WIDEST = 8, BOX_NARROWEST = 6 };

struct gauge *gauges_add(struct gauges *gauges, const char *label, int icon, enum hue hue)
{
    struct gauge *gauge = &gauges->list[gauges->count++];
    *gauge = (struct gauge){.label = label, .icon = icon, .hue = hue};
    return gauge;
}

struct gauge *gauges_add_number(struct gauges *gauges, const char *label, int icon, enum hue hue,
                                int number)
{
    struct gauge *gauge = gauges_add(gauges, label, icon, hue);
    struct buffer value = BUFFER_OF(gauge->value);
    buffer_print(&value, "%d", number);
    return gauge;
}

static void draw_box(struct screen *screen, int x, int y, int width, const struct gauge *gauge)
{
    int length = (int)strlen(gauge->value);
    /* At opposite ends of a wide box, a value would seem to belong to the next box's label. */
    bool wide = width > BOX_WIDEST + 1;
    enum align align = wide ? ALIGN_CENTRE : ALIGN_RIGHT;
    int anchor = x + (wide ? width / 2 : width);
    screen_fill(screen, (struct area){x, y, width, 1}, COLOUR(gauge->hue, SHADE_DEEP));
    screen_fill(screen, (struct area){x, y + 1, width, 2}, COLOUR_PANEL);
    screen_text(screen, wide ? anchor : x, y, wide ? ALIGN_CENTRE : ALIGN_LEFT, gauge->hue,
                gauge->label);
    if (gauge->icon != TILE_BLANK && (int)strlen(gauge->label) < width)
        screen_put(screen, x + width - 1, y, cell_of(gauge->icon, gauge->hue));
    if (gauge->done)
        screen_put(screen, x, y + 2, cell_of(TILE_CHECK, HUE_GREEN));
    if (2 * length <= width && !gauge->brief[0])
        screen_big_text(screen, anchor, y + 1, align, HUE_WHITE, gauge->value);
    else
        screen_text(screen, anchor, y + 2, align, gauge->done ? HUE_GREEN : HUE_WHITE,
                    gauge->value);
}

static void draw_column(struct screen *screen, int x, int width, const struct gauges *gauges)
{
    for (int i = 0; i < gauges->count; i++)
        draw_box(screen, x, 1 + i * BOX_HEIGHT, width, &gauges->list[i]);
}

static void draw_row_of_boxes(struct screen *screen, int y, const struct gauges *gauges)
{
    int count = min_int(gauges->count, 4), pitch = (FIELD_COLUMNS + 1) / max_int(count, 1);
    for (int i = 0; i < count; i++)
        draw_box(screen, 1 + i * pitch, y, i + 1 < count ? pitch - 1 : FIELD_COLUMNS - i * pitch,
                 &gauges->list[i]);
}

/* How the top row is written: the first of these that fits. */
enum wording { WITH_LABELS, WITH_ICONS, BRIEFLY };

static const char *value_in(const struct gauge *gauge, enum wording wording)
{
    return wording == BRIEFLY && gauge->brief[0] ? gauge->brief : gauge->value;
}

static int lead_width(const struct gauge *gauge, enum wording wording)
{
    return wording == WITH_LABELS ? (int)strlen(gauge->label) + 1 : gauge->icon != TILE_BLANK;
}

static int strip_width(const struct gauges *gauges, enum wording wording)
{
    int width = 0;
    for (const struct gauge *gauge = gauges->list; gauge < gauges->list + gauges->count; gauge++)
        if (!gauge->extra)
            width += lead_width(gauge, wording) + (int)strlen(value_in(gauge, wording)) + 1;
    return max_int(width - 1, 0);
}

static void draw_strip(struct screen *screen, int x, const struct gauges *gauges,
                       enum wording wording)
{
    for (const struct gauge *gauge = gauges->list; gauge < gauges->list + gauges->count; gauge++) {
        if (gauge->extra)
            continue;
        if (wording == WITH_LABELS)
            screen_text(screen, x, 0, ALIGN_LEFT, gauge->hue, gauge->label);
        else if (gauge->icon != TILE_BLANK)
            screen_put(screen, x, 0, cell_of(gauge->icon, gauge->hue));
        x += lead_width(gauge, wording);
        const char *value = value_in(gauge, wording);
        int length = (int)strlen(value);
        if (gauge->done)
            screen_put(screen, x, 0, cell_of(TILE_CHECK, HUE_GREEN));
        else if (wording == WITH_LABELS)
            screen_text(screen, x, 0, ALIGN_LEFT, HUE_WHITE, value);
        else /* centred in its own cells, or three lives in a terminal would read "<33" */
            screen_text(screen, x + (length + 1) / 2, 0, ALIGN_CENTRE, HUE_WHITE, value);
        x += length + 1;
    }
}

static void draw_top_row(struct screen *screen, const struct gauges *first,
                         const struct gauges *second)
{
    enum wording wording = WITH_LABELS;
    while (wording < BRIEFLY &&
           strip_width(first, wording) + strip_width(second, wording) >= FIELD_COLUMNS)
        wording++;
    int width = strip_width(first, wording) + 1 + strip_width(second, wording);
    int left = min_int(1, (SAFE_COLUMNS - width) / 2);
    screen_fill(screen, (struct area){left, 0, SAFE_COLUMNS - 2 * left, 1}, COLOUR_PANEL);
    draw_strip(screen, left, first, wording);
    draw_strip(screen, SAFE_COLUMNS - left - strip_width(second, wording), second, wording);
}

void draw_gauges(struct screen *screen, const struct gauges *first, const struct gauges *second,
                 const char *caption)
{
    int side = min_int((screen->columns - FIELD_COLUMNS) / 2 - 1, BOX_WIDEST);
    if (side >= BOX_NARROWEST) {
        draw_column(screen, -side, side, first);
        draw_column(screen, SAFE_COLUMNS, side, second);
    } else if (screen->safe_y >= BOX_HEIGHT - 1) {
        int gap = screen->safe_y >= BOX_HEIGHT;
        draw_row_of_boxes(screen, 1 - BOX_HEIGHT - gap, first);
        draw_row_of_boxes(screen, SAFE_ROWS + gap, second);
    } else {
        draw_top_row(screen, first, second);
        return;
    }
    screen_centre(screen, 0, HUE_GREY, caption);
}
