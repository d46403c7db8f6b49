#include "snake/screen/transcript.h"

#include <string.h>

#include "snake/screen/wrap.h"

/* `x` and `y` are inside the transcript. Half of a wide character cannot stay. */
static void put(struct transcript *transcript, int x, int y, struct span text, uint8_t ink)
{
    struct character *row = transcript->rows[y];
    if (x > 0 && !row[x].text[0])
        span_copy(span_of(" "), row[x - 1].text, sizeof row->text);
    if (x + 1 < TRANSCRIPT_COLUMNS && !row[x + 1].text[0])
        row[x + 1].text[0] = ' ';
    memset(row[x].text, 0, sizeof row->text);
    span_copy(text, row[x].text, sizeof row->text);
    row[x].ink = ink;
}

static struct span nth_character(const char *text, int n)
{
    struct span all = span_of(text);
    return span_first(span_skip(all, span_first(all, n).length), 1);
}

/* 0 at the start of a range, 2 at its end, and 1 between. */
static int third_of(int at, int start, int length)
{
    return at == start ? 0 : at == start + length - 1 ? 2 : 1;
}

static void write_rectangle(struct transcript *transcript, const struct draw_command *command,
                            struct rect area, bool shapes)
{
    const char *frame = !command->outlined ? "         " : shapes ? "╭─╮│ │╰─╯" : "+-+| |+-+";
    struct rect box = command->box;
    for (int y = area.y; y < rect_bottom(area); y++) {
        for (int x = area.x; x < rect_right(area); x++) {
            int part = 3 * third_of(y, box.y, box.height) + third_of(x, box.x, box.width);
            put(transcript, x, y, nth_character(frame, part), command->colour);
            transcript->rows[y][x].paper = command->outlined ? COLOUR_PANEL : command->colour;
        }
    }
}

static void write_ground(struct transcript *transcript, const struct draw_command *command,
                         struct rect area)
{
    int hue = command->colour / SHADE_COUNT;
    for (int y = area.y; y < rect_bottom(area); y++) {
        for (int x = area.x; x < rect_right(area); x++) {
            int check = ((x - command->box.x) / 2 + y - command->box.y) & 1;
            put(transcript, x, y, span_of(" "), 0);
            transcript->rows[y][x].paper =
                COLOUR(hue, command->sprite == SPRITE_FLOOR ? check : SHADE_MID);
        }
    }
}

/* Each player's body has its own pattern, for those who cannot go by colour. */
static const char *text_of_sprite(const struct draw_command *command, bool shapes)
{
    static const char *const BODIES[MAX_PLAYERS - 1][2] = {
        {"==", "▒▒"}, {"%%", "▚▚"}, {"++", "≡≡"}};
    int skin = command->variant % body_variant(0, UP, UP, 1) / body_variant(1, UP, UP, 0);
    if (command->sprite == SPRITE_BODY && skin > 0 && skin < MAX_PLAYERS)
        return BODIES[skin - 1][shapes];
    return shapes ? SPRITES[command->sprite].unicode : SPRITES[command->sprite].ascii;
}

static void write_sprite(struct transcript *transcript, const struct draw_command *command,
                         struct rect area, bool shapes)
{
    const struct sprite_info *info = &SPRITES[command->sprite];
    const char *text = text_of_sprite(command, shapes);
    int first = strlen(info->ascii) > 2 ? 2 * (command->variant % DIRECTION_COUNT) : 0;
    if (info->kind == SPRITE_OPAQUE)
        write_ground(transcript, command, area);
    for (int y = area.y; *text && y < rect_bottom(area); y++)
        for (int x = area.x; x < rect_right(area); x++)
            put(transcript, x, y, nth_character(text, first + ((x - command->box.x) & 1)),
                command->colour);
}

static void write_line(struct transcript *transcript, struct span text, int x, int y, uint8_t ink)
{
    for (int previous = -1; text.length > 0;) {
        struct span character = span_character(&text), copy = character;
        int columns = IN_COLUMNS.width_of(NULL, utf8_next(&copy));
        if (columns == 0 && previous >= 0) {
            char *letter = transcript->rows[y][previous].text;
            struct buffer both = {letter, sizeof transcript->rows[y]->text, strlen(letter), false};
            buffer_add(&both, character);
        }
        for (int i = columns - 1; i >= 0; i--)
            put(transcript, x + i, y, character, ink);
        if (columns == 2)
            memset(transcript->rows[y][x + 1].text, 0, sizeof transcript->rows[y]->text);
        previous = columns ? x : previous;
        x += columns;
    }
}

static void write_text(struct transcript *transcript, const struct draw_command *command,
                       struct rect area, const char *text, bool shapes)
{
    struct wrapped_line lines[TRANSCRIPT_ROWS];
    int count = 0;
    for (struct span rest = span_of(text); rest.length > 0; count++)
        lines[count] = wrap_line(&rest, area.width, count + 1 == area.height, &IN_COLUMNS);
    for (int i = 0, y = area.y + (area.height - count) / 2; i < count; i++, y++) {
        int x = area.x + (area.width - lines[i].width) * command->align / ALIGN_RIGHT;
        write_line(transcript, lines[i].text, x, y, command->colour);
        if (lines[i].cut) {
            put(transcript, x + lines[i].width - 1, y, span_of(shapes ? "…" : "."),
                command->colour);
            transcript->cut = text;
        }
    }
}

void transcript_of(struct transcript *transcript, const struct screen *screen, bool shapes)
{
    struct rect bounds = rect_intersection(
        screen_bounds(screen), (struct rect){0, 0, TRANSCRIPT_COLUMNS, TRANSCRIPT_ROWS});
    transcript->cut = NULL;
    for (int y = 0; y < TRANSCRIPT_ROWS; y++)
        for (int x = 0; x < TRANSCRIPT_COLUMNS; x++)
            transcript->rows[y][x] = (struct character){" ", .paper = COLOUR_BLACK};
    for (int i = 0; i < screen->count; i++) {
        const struct draw_command *command = &screen->commands[i];
        struct rect area = rect_intersection(command->clip, bounds);
        if (rect_is_empty(area))
            continue;
        if (command->kind == DRAW_TEXT)
            write_text(transcript, command, area, screen_text_of(screen, command), shapes);
        else if (command->kind != DRAW_RECTANGLE)
            write_sprite(transcript, command, area, shapes);
        else if (command->opacity == OPAQUE)
            write_rectangle(transcript, command, area, shapes);
    }
}

void transcript_write(const struct screen *screen, struct buffer *out)
{
    struct transcript transcript;
    transcript_of(&transcript, screen, false);
    for (int y = 0; y < min_int(screen->viewport.height, TRANSCRIPT_ROWS); y++) {
        int length = TRANSCRIPT_COLUMNS;
        while (length > 0 && strcmp(transcript.rows[y][length - 1].text, " ") == 0)
            length--;
        for (int x = 0; x < length; x++)
            buffer_add(out, span_of(transcript.rows[y][x].text));
        buffer_add(out, span_of("\n"));
    }
}
