#include "widgets.h"

#include "../coins.h"

enum hue player_hue(int player)
{
    static const enum hue HUES[MAX_PLAYERS] = {HUE_GREEN, HUE_YELLOW, HUE_BLUE, HUE_PINK};
    return HUES[player];
}

const char *button_name(const struct arcade *arcade)
{
    return arcade->host.terminal ? "ENTER" : "BUTTON";
}

void draw_backdrop(struct screen *screen, enum hue ground)
{
    struct cell cell = cell_of(TILE_BACKDROP, ground);
    cell.paper = COLOUR(ground, SHADE_MID);
    screen_clear(screen, cell);
}

void draw_page(struct screen *screen, const char *heading, enum hue ink)
{
    draw_backdrop(screen, HUE_GROUND_GARDEN);
    screen_big_text(screen, SAFE_MIDDLE, 1, ALIGN_CENTRE, ink, heading);
    screen_panel(screen, (struct area){0, 4, SAFE_COLUMNS, HINT_ROW - 4}, HUE_SLATE);
}

void draw_hint(struct screen *screen, const char *text)
{
    screen_centre(screen, hint_row(screen), HUE_GREY, text);
}

void draw_prompt(const struct arcade *arcade, struct screen *screen, int y, const char *purpose)
{
    screen_print(screen, SAFE_MIDDLE, y, ALIGN_CENTRE,
                 blink(arcade->current.age) ? HUE_YELLOW : HUE_ORANGE, "PRESS %s %s",
                 button_name(arcade), purpose);
}

static int draw_row(struct screen *screen, int y, int width, const char *text, bool chosen)
{
    int left = SAFE_MIDDLE - width / 2;
    if (chosen)
        screen_fill(screen, (struct area){left, y, width, 1}, COLOUR_CHOSEN);
    screen_centre(screen, y, chosen ? HUE_WHITE : HUE_GREY, text);
    return left;
}

void draw_option(struct screen *screen, int y, int width, const char *text, bool chosen)
{
    int left = draw_row(screen, y, width, text, chosen);
    if (chosen)
        screen_put(screen, left, y, cell_facing(TILE_ARROW, HUE_YELLOW, RIGHT));
}

void draw_spinner(struct screen *screen, int y, int width, const char *text, bool chosen)
{
    int left = draw_row(screen, y, width, text, chosen);
    if (chosen) {
        screen_put(screen, left, y, cell_facing(TILE_ARROW, HUE_YELLOW, LEFT));
        screen_put(screen, left + width - 1, y, cell_facing(TILE_ARROW, HUE_YELLOW, RIGHT));
    }
}

void draw_rule(struct screen *screen, int y)
{
    for (int x = 2; x < SAFE_COLUMNS - 2; x++)
        screen_put(screen, x, y, cell_of(TILE_RULE, HUE_SLATE));
}

void draw_snake_path(struct screen *screen, int x, int y, const char *moves, int count, int player)
{
    enum hue ink = player_hue(player);
    enum direction in = (enum direction)direction_of_letter(moves[0]);
    for (int i = 0; i < count && moves[i]; i++) {
        enum direction out = (enum direction)direction_of_letter(moves[i]);
        screen_put(screen, x, y,
                   cell_of_body(player, ink, in, out, i == 0 ? GIRTH_TAIL : GIRTH_FULL));
        x += direction_dx(out);
        y += direction_dy(out);
        in = out;
    }
    screen_put(screen, x, y, cell_facing(TILE_HEAD, ink, in));
    screen_sprite(screen, x * TILE_SIZE, y * TILE_SIZE, cell_facing(TILE_EYES, ink, in));
}

void draw_invitation(const struct arcade *arcade, struct screen *screen, int y)
{
    screen_centre(screen, y, blink(arcade->current.age) ? HUE_YELLOW : HUE_ORANGE,
                  arcade->host.terminal       ? "PRESS ENTER"
                  : coins_are_lacking(arcade) ? "INSERT COIN"
                                              : "PRESS ANY BUTTON");
}

void draw_paragraph(struct screen *screen, int y, int rows, enum hue ink, const char *text)
{
    struct span rest = span_of(text), word = span_word(&rest);
    for (int row = 0; row < rows && word.length > 0; row++) {
        char memory[SAFE_COLUMNS - 1];
        struct buffer line = BUFFER_OF(memory);
        for (; word.length > 0; word = span_word(&rest)) {
            buffer_print(&line, "%s%.*s", line.length ? " " : "", SPAN_ARGS(word));
            if (line.overflowed)
                break;
        }
        screen_centre(screen, y + row, ink, line.at);
    }
}

void draw_pair(struct screen *screen, int y, const char *label, enum hue ink, const char *value)
{
    screen_text(screen, 2, y, ALIGN_LEFT, HUE_GREY, label);
    screen_text(screen, SAFE_COLUMNS - 2, y, ALIGN_RIGHT, ink, value);
}

static void draw_credits(const struct arcade *arcade, struct screen *screen)
{
    const struct credits *credits = &arcade->records.credits;
    if (!coins_are_needed(arcade))
        screen_centre(screen, 0, HUE_WHITE, "FREE PLAY");
    else if (credits->coins > 0)
        screen_print(screen, SAFE_MIDDLE, 0, ALIGN_CENTRE, HUE_WHITE, "CREDITS %d + %d/%d",
                     credits->credits, credits->coins, arcade_setting(arcade, SETTING_COINS));
    else
        screen_print(screen, SAFE_MIDDLE, 0, ALIGN_CENTRE, HUE_WHITE, "CREDITS %d",
                     credits->credits);
}

void draw_banner(const struct arcade *arcade, struct screen *screen, bool uses_top_row)
{
    const struct area row = {0, 0, SAFE_COLUMNS, 1};
    /* Trouble takes turns with the credits. */
    bool trouble = arcade->save_state >= SAVE_FAILING && !uses_top_row &&
                   arcade->current.age % SECONDS(6) < SECONDS(4);
    if (arcade->notice.ticks > 0 && !arcade->notice.text) {
        screen_fill(screen, row, COLOUR_CHOSEN);
        draw_credits(arcade, screen);
    } else if (arcade->notice.ticks > 0 || trouble) {
        screen_fill(screen, row, COLOUR(HUE_RED, SHADE_DARK));
        screen_centre(screen, 0, HUE_WHITE,
                      arcade->notice.ticks > 0              ? arcade->notice.text
                      : arcade->save_state == SAVE_OUTDATED ? "CANNOT SAVE: UPGRADE THE GAME"
                                                            : "CANNOT SAVE: CHECK THE CARD");
    } else if (!uses_top_row && coins_are_needed(arcade)) {
        draw_credits(arcade, screen);
    }
}
