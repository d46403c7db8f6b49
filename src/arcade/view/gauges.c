#include "gauges.h"

#include <string.h>

#include "pace.h"
#include "snake/screen/wrap.h"
#include "widgets.h"

enum { SHORT_VALUE = 4, LONG_VALUE = 7 };

struct gauge *gauges_add(struct gauges *gauges, const char *label, int icon, enum hue hue)
{
    struct gauge *gauge = &gauges->list[gauges->count++];
    *gauge = (struct gauge){.label = label, .icon = icon, .hue = hue};
    return gauge;
}

/* Without snprintf(), which would be a tenth of a whole frame's work. */
void gauge_set_number(struct gauge *gauge, int number)
{
    int digits = 1;
    for (int rest = number; rest > 9; rest /= 10)
        digits++;
    for (int rest = max_int(number, 0); digits-- > 0; rest /= 10)
        gauge->value[digits] = (char)('0' + rest % 10);
}

struct gauge *gauges_add_number(struct gauges *gauges, const char *label, int icon, enum hue hue,
                                int number)
{
    struct gauge *gauge = gauges_add(gauges, label, icon, hue);
    gauge_set_number(gauge, number);
    return gauge;
}

static bool differ_beyond_meter(const struct gauge *a, const struct gauge *b)
{
    return strcmp(a->value, b->value) != 0 || a->label != b->label || a->urgent != b->urgent ||
           a->beats != b->beats || a->is_spirit != b->is_spirit;
}

void gauges_follow(struct shown_gauges *shown, const struct gauges *sides, bool may_change)
{
    int first = sides[0].count, count = first + sides[1].count, start = shown->turn;
    if (shown->sides[0].count != first || shown->sides[1].count != sides[1].count) {
        *shown = (struct shown_gauges){{sides[0], sides[1]}, 0};
        return;
    }
    for (int i = 0; i < count; i++) {
        int number = (start + i) % count, side = number >= first;
        struct gauge *old = &shown->sides[side].list[number - side * first];
        const struct gauge *new = &sides[side].list[number - side * first];
        if (differ_beyond_meter(old, new)) {
            if (!may_change)
                continue;
            may_change = false;
            shown->turn = number + 1;
        }
        *old = *new;
    }
}

void gauges_hold_back(struct gauges *sides, const struct shown_gauges *shown)
{
    if (shown->sides[0].count != sides[0].count || shown->sides[1].count != sides[1].count)
        return;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < sides[side].count; i++)
            if (!sides[side].list[i].is_pace)
                sides[side].list[i] = shown->sides[side].list[i];
}

void gauge_set_meter(struct gauge *gauge, int part, int whole)
{
    gauge->has_meter = true;
    gauge->meter = (int)((int64_t)clamp_int(part, 0, whole) * FULL_METER / whole);
}

static enum hue hue_of(const struct gauge *gauge)
{
    return gauge->done ? HUE_GREEN : gauge->urgent ? HUE_RED : gauge->hue;
}

static void draw_meter(struct screen *screen, struct rect bar, const struct gauge *gauge)
{
    if (!gauge->has_meter || is_terminal(screen))
        return;
    if (gauge->is_pace) {
        draw_pace_line(screen, bar, gauge);
        return;
    }
    int least = min_int(screen_across(screen, bar.height), bar.width);
    draw_pill(screen, bar, COLOUR(HUE_SLATE, SHADE_DARK));
    bar.width = least + (bar.width - least) * gauge->meter / FULL_METER;
    if (gauge->meter > 0)
        draw_pill(screen, bar, COLOUR(hue_of(gauge), SHADE_MID));
}

static void draw_icon(struct screen *screen, struct rect box, const struct gauge *gauge)
{
    if (gauge->done || screen->preloading)
        screen_sprite(screen, box, SPRITE_CHECK, 0, HUE_GREEN);
    if (gauge->is_spirit || (screen->preloading && gauge->icon == SPRITE_PORTRAIT))
        screen_sprite(screen, box, SPRITE_SPIRIT, owned_variant(gauge->variant, DOWN), gauge->hue);
    if (gauge->done || gauge->is_spirit)
        return;
    screen_sprite(screen, box, (enum sprite)gauge->icon, gauge->variant, gauge->hue);
}

/* While preloading, every sign that a value can have stands in for it. */
static void draw_figure(struct screen *screen, struct rect box, int size, enum align align,
                        enum hue hue, const char *value)
{
    box.width = screen->preloading ? 2 * screen->viewport.width : box.width;
    screen_text(screen, box, size, align, hue, screen->preloading ? "0123456789:/×+-" : value);
}

/* A value has one of a few sizes, so that its digits can be ready beforehand. */
static void draw_value(struct screen *screen, struct rect box, const struct gauge *gauge)
{
    int length = clamp_int(text_columns(gauge->value), SHORT_VALUE, LONG_VALUE);
    for (int room = SHORT_VALUE; room <= LONG_VALUE; room++)
        if (room == length || screen->preloading)
            draw_figure(screen, box,
                        min_int(box.height, screen_down(screen, box.width) * 7 / 5 / room),
                        ALIGN_CENTRE, gauge->done || gauge->is_pace ? hue_of(gauge) : HUE_WHITE,
                        gauge->value);
}

static int digit_width(const struct screen *screen, int size)
{
    return is_terminal(screen) ? 1 : (screen_across(screen, size) * 5 + 7) / 8;
}

/* In the middle of a row, each in a square as high as it, or in one character. */
static void draw_stars(struct screen *screen, struct rect row, const struct gauge *gauge)
{
    if (gauge->star_places == 0)
        return;
    bool plain = is_terminal(screen);
    int width =
        plain ? 1 : min_int(screen_across(screen, row.height), row.width / gauge->star_places);
    row = rect_centred(row, width * gauge->star_places, plain ? 1 : screen_down(screen, width));
    for (int i = 0; i < gauge->star_places; i++) {
        struct rect box = rect_cut_left(&row, width);
        if (i >= gauge->stars)
            screen_sprite(screen, box, plain ? SPRITE_CHECKBOX : SPRITE_STAR, 0, HUE_SLATE);
        if (i < gauge->stars || screen->preloading)
            screen_sprite(screen, box, plain ? SPRITE_PIP : SPRITE_STAR, 0, HUE_YELLOW);
    }
}

static void draw_aside(struct screen *screen, struct rect box, int size, const struct gauge *gauge)
{
    const char digit[] = {(char)('0' + clamp_int(gauge->aside.number, 0, 9)), '\0'};
    struct rect icon = rect_cut_left(&box, is_terminal(screen) ? 3 : box.width * 3 / 5);
    int height = is_terminal(screen) ? 1 : min_int(screen_down(screen, icon.width), icon.height);
    screen_sprite(screen, rect_centred(icon, screen_across(screen, height), height),
                  gauge->aside.icon, 0, gauge->aside.hue);
    draw_figure(screen, box, size, ALIGN_LEFT, HUE_WHITE, digit);
}

/* The value and the second figure share a row, or that has it alone. */
static void draw_values(struct screen *screen, struct rect row, const struct gauge *gauge)
{
    int width = row.width / 2, size = min_int(row.height, screen_down(screen, width) * 4 / 7);
    if (gauge->value[0])
        draw_figure(screen, rect_cut_left(&row, width), size, ALIGN_CENTRE, HUE_WHITE,
                    gauge->value);
    draw_aside(screen, rect_centred(row, width, row.height), size, gauge);
}

/* A card too narrow for both its icon and its shrunken label keeps the one that reads better. */
static void draw_heading(struct screen *screen, struct rect row, const struct gauge *gauge)
{
    const char *label = tr(screen, gauge->label);
    int size = text_size(min_int(line_height(screen), row.height));
    int letter = digit_width(screen, text_smallest_size(size));
    struct rect beside = row, icon = cut_icon(screen, &beside);
    bool crowded = text_columns(label) * letter > beside.width;
    if (gauge->icon == NO_ICON || (crowded && is_terminal(screen))) {
        draw_label(screen, row, ALIGN_CENTRE, hue_of(gauge), label);
    } else if (crowded) {
        draw_icon(screen, rect_centred(row, icon.width, icon.height), gauge);
    } else {
        draw_icon(screen, icon, gauge);
        draw_label(screen, beside, ALIGN_LEFT, hue_of(gauge), label);
    }
}

static void draw_box(struct screen *screen, struct rect box, const struct gauge *gauge)
{
    int unit = box.height / 12; /* 3 for the label, 6 for the value, 1 for the meter */
    struct rect room = rect_inset(box, screen_across(screen, unit * 2 / 3 + 1), unit / 2);
    if (is_terminal(screen)) {
        screen_rectangle(screen, box, 0, COLOUR_PANEL);
        room = box;
    } else {
        draw_card(screen, box, COLOUR(hue_of(gauge), SHADE_MID));
        if (gauge->beats) /* the last command is the card's ground */
            screen->commands[screen->count - 1].colour = COLOUR(HUE_RED, SHADE_DARK);
        draw_meter(screen, rect_inset(rect_cut_bottom(&room, unit * 2), unit, unit / 2), gauge);
        room = rect_moved(room, 0, gauge->has_meter || gauge->star_places ? 0 : unit * 2 / 3);
    }
    draw_heading(screen, rect_cut_top(&room, max_int(room.height * 2 / 5, 1)), gauge);
    if (gauge->star_places && is_terminal(screen)) {
        draw_stars(screen, rect_cut_right(&room, room.width / 2), gauge);
    } else if (gauge->star_places) {
        room.height += 2 * unit; /* the meter's place */
        draw_stars(screen, rect_cut_bottom(&room, 3 * unit), gauge);
    }
    (gauge->aside.icon ? draw_values : draw_value)(screen, room, gauge);
}

struct shown {
    int count;
    const struct gauge *list[2 * MAX_GAUGES];
};

static void show(struct shown *shown, const struct gauges *gauges, bool extras)
{
    for (int i = 0; i < gauges->count; i++)
        if (extras || !gauges->list[i].extra)
            shown->list[shown->count++] = &gauges->list[i];
}

static void draw_column(struct screen *screen, struct rect room, const struct shown *shown)
{
    int line = line_height(screen), gap = is_terminal(screen) ? 1 : line / 4;
    int height = min_int(is_terminal(screen) ? 2 : line * 7 / 2,
                         (room.height + gap) / max_int(shown->count, 1) - gap);
    for (int i = 0; i < shown->count; i++) {
        draw_box(screen, rect_cut_top(&room, height), shown->list[i]);
        rect_cut_top(&room, gap);
    }
}

static void draw_side_by_side(struct screen *screen, struct rect room, const struct shown *shown)
{
    int gap = screen_across(screen, line_height(screen)) / 4;
    int width = (room.width + gap) / max_int(shown->count, 2);
    room = rect_centred(room, shown->count * width - gap, room.height);
    for (int i = 0; i < shown->count; i++) {
        draw_box(screen, rect_cut_left(&room, width - gap), shown->list[i]);
        rect_cut_left(&room, gap);
    }
}

/* How the strip is written: the first of these that fits. */
enum wording { WITH_LABELS, WITH_ICONS, BRIEFLY };

struct strip {
    struct screen *screen;
    enum wording wording;
    int size, letter; /* of its text, and the most that a digit is wide */
};

static const char *value_in(const struct strip *strip, const struct gauge *gauge)
{
    return strip->wording == BRIEFLY && gauge->brief[0] ? gauge->brief : gauge->value;
}

static int lead_width(const struct strip *strip, const struct gauge *gauge)
{
    if (strip->wording == WITH_LABELS)
        return (text_columns(tr(strip->screen, gauge->label)) + 1) * strip->letter;
    return gauge->icon == NO_ICON ? 0 : strip->letter * (is_terminal(strip->screen) ? 3 : 2);
}

/* Of the stars or the second figure. */
static int tail_width(const struct strip *strip, const struct gauge *gauge)
{
    if (gauge->aside.icon)
        return strip->letter * (is_terminal(strip->screen) ? 5 : 3);
    if (is_terminal(strip->screen) && gauge->star_places)
        return gauge->star_places + 1;
    return gauge->star_places * strip->letter * 5 / 4;
}

static int entry_width(const struct strip *strip, const struct gauge *gauge)
{
    int columns = max_int(text_columns(value_in(strip, gauge)), gauge->columns);
    return lead_width(strip, gauge) + columns * strip->letter + tail_width(strip, gauge);
}

static int strip_width(const struct strip *strip, const struct shown *shown)
{
    int width = 0;
    for (int i = 0; i < shown->count; i++)
        width += entry_width(strip, shown->list[i]) + strip->letter;
    return width;
}

static void draw_entry(const struct strip *strip, struct rect box, const struct gauge *gauge)
{
    struct screen *screen = strip->screen;
    int thin = box.height / 8;
    if (gauge->beats)
        screen_rectangle(screen, box, 0, COLOUR(HUE_RED, SHADE_DEEP));
    if (thin > 0)
        draw_meter(screen, rect_cut_bottom(&box, thin), gauge);
    struct rect lead = rect_cut_left(&box, lead_width(strip, gauge));
    struct rect label = rect_moved(lead, -strip->letter / 2, 0);
    if (is_terminal(screen))
        rect_cut_right(&label, 1);
    if (strip->wording == WITH_LABELS || screen->preloading)
        screen_text(screen, label, strip->size, ALIGN_RIGHT, hue_of(gauge),
                    tr(screen, gauge->label));
    if (gauge->icon != NO_ICON && (strip->wording != WITH_LABELS || screen->preloading))
        draw_icon(screen, cut_icon(screen, &lead), gauge);
    struct rect tail = rect_cut_right(&box, tail_width(strip, gauge));
    if (is_terminal(screen))
        rect_cut_left(&tail, 1);
    draw_stars(screen, tail, gauge);
    if (gauge->aside.icon)
        draw_aside(screen, tail, strip->size, gauge);
    box.width += strip->letter / 2; /* into the gap, so that wide digits keep their size */
    draw_figure(screen, box, strip->size, ALIGN_LEFT,
                gauge->done || gauge->urgent || gauge->is_pace ? hue_of(gauge) : HUE_WHITE,
                value_in(strip, gauge));
}

static void draw_strip(struct screen *screen, struct rect row, const struct shown *shown)
{
    int size = text_size(row.height);
    struct strip strip = {screen, WITH_LABELS, size, digit_width(screen, size)};
    while (strip.wording < BRIEFLY && strip_width(&strip, shown) > row.width)
        strip.wording++;
    while (strip.letter > 1 && strip_width(&strip, shown) > row.width)
        strip.letter = digit_width(screen, --strip.size);
    int spare = (row.width - strip_width(&strip, shown)) / max_int(shown->count, 1);
    screen_rectangle(screen, row, 0, COLOUR_PANEL);
    for (int i = 0; i < shown->count; i++) {
        int width = entry_width(&strip, shown->list[i]);
        struct rect slot = rect_cut_left(&row, width + strip.letter + spare);
        draw_entry(&strip, rect_centred(slot, width, slot.height), shown->list[i]);
    }
}

void draw_gauges(const struct field *field, const struct gauges *first, const struct gauges *second)
{
    struct shown shown[2] = {0};
    bool together = field->hud_shape == HUD_STRIP || field->hud_shape == HUD_ONE_COLUMN;
    bool extras =
        !together || (field->hud_shape == HUD_ONE_COLUMN && first->count + second->count < 6);
    show(&shown[0], first, extras);
    show(&shown[!together], second, extras);
    for (int i = 0; i <= !together; i++)
        (field->hud_shape == HUD_STRIP  ? draw_strip
         : field->hud_shape == HUD_ROWS ? draw_side_by_side
                                        : draw_column)(field->screen, field->hud[i], &shown[i]);
}

/* On a plate, since the scenery is busy there. */
static void draw_sign(struct screen *screen, struct rect box, enum hue hue, const char *text)
{
    int line = line_height(screen);
    if (rect_is_empty(box) || !*text)
        return;
    if (!is_terminal(screen)) {
        box = rect_centred(box, min_int(box.width, screen_across(screen, 12 * line)), box.height);
        screen_rectangle(screen, box, line * 2 / 3, COLOUR_PANEL);
        box = rect_inset(box, screen_across(screen, line) / 5, 0);
    }
    screen_text(screen, box, text_size(line - line / 8), ALIGN_CENTRE, hue, text);
}

void draw_field_caption(const struct field *field, const char *text)
{
    draw_sign(field->screen, field->caption, HUE_WHITE, text);
}

void draw_field_hint(const struct field *field, const char *text)
{
    draw_sign(field->screen, field->hint, HUE_GREY, text);
}
