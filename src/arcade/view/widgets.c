#include "widgets.h"

#include "../coins.h"
#include "../takeover.h"
#include "snake/screen/wrap.h"

enum { SMALLEST_LINE = 11, LINES_DOWN = 20, LINES_ACROSS = 22 };

_Static_assert((int)WORLD_COUNT == (int)THEME_COUNT, "each world has its art");

int line_height(const struct screen *screen)
{
    int line = min_int(screen->viewport.height / LINES_DOWN,
                       screen_down(screen, screen->viewport.width) / LINES_ACROSS);
    return is_terminal(screen) ? 1 : max_int(line, SMALLEST_LINE);
}

int text_size(int line)
{
    return max_int(line * 7 / 10, clamp_int(line - 2, 1, 11));
}

struct draw_command *draw_label(struct screen *screen, struct rect box, enum align align,
                                enum hue hue, const char *text)
{
    int line = min_int(line_height(screen), box.height);
    return screen_text(screen, box, text_size(line), align, hue, text);
}

void draw_caption(struct screen *screen, struct rect box, enum hue hue, const char *text)
{
    draw_label(screen, box, ALIGN_CENTRE, hue, text)->outlined = true;
}

void draw_headline(struct screen *screen, struct rect box, enum hue hue, const char *text)
{
    screen_text(screen, box, box.height * 3 / 4, ALIGN_CENTRE, hue, text)->outlined = true;
}

void draw_large_digit(struct screen *screen, struct rect box, enum hue hue, int digit)
{
    enum { ROWS = 5, COLUMNS = 3 };
    /* An octal digit for each row, from the top. */
    static const int BLOCKS[] = {075557, 026227, 071747, 071717, 055711,
                                 074717, 074757, 071111, 075757, 075717};
    if (!is_terminal(screen)) {
        draw_headline(screen, box, hue, FORMAT("%d", digit));
        return;
    }
    struct rect all = rect_centred(box, 2 * COLUMNS, ROWS);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        if (BLOCKS[digit] >> (ROWS * COLUMNS - 1 - i) & 1)
            screen_sprite(screen, (struct rect){all.x + i % COLUMNS * 2, all.y + i / COLUMNS, 2, 1},
                          SPRITE_FIXED_WALL, 0, hue);
}

struct rect icon_box(const struct screen *screen, struct rect box)
{
    int size = min_int(box.height, line_height(screen) * 5 / 4);
    size -= size / 8;
    return rect_centred(box, screen_across(screen, size), size);
}

struct rect cut_icon(const struct screen *screen, struct rect *row)
{
    int width = screen_across(screen, min_int(row->height, line_height(screen) * 5 / 4));
    struct rect box = icon_box(screen, rect_cut_left(row, width));
    rect_cut_left(row, max_int(width / 5, 1));
    return box;
}

void draw_mascot_in(struct screen *screen, struct rect room)
{
    int size = min_int(room.height, screen_down(screen, room.width));
    screen_sprite(screen, rect_centred(room, screen_across(screen, size), size), SPRITE_MASCOT,
                  FACE_CALM, HUE_GREEN);
}

void draw_star(struct screen *screen, struct rect box, bool earned)
{
    if (earned)
        screen_sprite(screen, box, SPRITE_GOLD_STAR, 0, HUE_YELLOW);
    else
        screen_sprite(screen, box, is_terminal(screen) ? SPRITE_CHECKBOX : SPRITE_STAR, 0,
                      HUE_SLATE);
}

/* One repeat of a band of the landscape. */
static struct rect band_box(const struct screen *screen, int band)
{
    struct rect all = screen_bounds(screen);
    int width = max_int(min_int(screen_across(screen, all.height), all.width) / 2, 1);
    int height = (all.height + BACKDROP_BANDS - 1) / BACKDROP_BANDS;
    return (struct rect){0, all.height - (BACKDROP_BANDS - band) * height, width, height};
}

static void draw_band(struct screen *screen, enum world world, int band)
{
    struct rect box = band_box(screen, band);
    screen_pattern(screen, (struct rect){0, box.y, screen->viewport.width, box.height}, box,
                   SPRITE_BACKDROP, scenery_variant((int)world, band),
                   (enum hue)(HUE_GROUND_GARDEN + world));
}

void draw_backdrop(struct screen *screen, enum world world)
{
    for (int band = 0; band < BACKDROP_BANDS; band++)
        draw_band(screen, world, band);
}

void preload_backdrop(struct screen *screen, enum world world, int step)
{
    bool was_preloading = screen->preloading;
    screen->preloading = true;
    if (step >= 0 && step < BACKDROP_BANDS)
        draw_band(screen, world, step);
    screen->preloading = was_preloading;
}

void draw_card(struct screen *screen, struct rect box, uint8_t rim)
{
    int line = line_height(screen), radius = line * 2 / 3, thickness = max_int(line / 12, 1);
    screen_rectangle(screen, box, radius, rim)->outlined = true;
    if (!is_terminal(screen))
        screen_rectangle(screen, rect_inset(box, screen_across(screen, thickness), thickness),
                         radius - thickness, COLOUR_PANEL);
}

struct draw_command *draw_pill(struct screen *screen, struct rect box, uint8_t colour)
{
    return screen_rectangle(screen, box, box.height / 2, colour);
}

struct rect draw_row(struct screen *screen, struct rect row, bool chosen)
{
    if (chosen)
        draw_pill(screen, row, COLOUR_CHOSEN);
    int width = screen_across(screen, line_height(screen));
    if (chosen)
        screen_sprite(screen, icon_box(screen, (struct rect){row.x, row.y, width, row.height}),
                      SPRITE_ARROW, RIGHT, HUE_YELLOW);
    rect_cut_left(&row, width);
    rect_cut_right(&row, width / 2);
    return row;
}

void draw_option(struct screen *screen, struct rect row, const char *text, bool chosen)
{
    struct rect room = draw_row(screen, row, chosen);
    rect_cut_right(&room, (room.x - row.x) / 2);
    draw_label(screen, room, ALIGN_CENTRE, chosen ? HUE_WHITE : HUE_GREY, text);
}

void draw_spinner(struct screen *screen, struct rect row, const char *text, bool chosen)
{
    int width = screen_across(screen, line_height(screen));
    if (chosen)
        draw_pill(screen, row, COLOUR_CHOSEN);
    if (chosen) {
        screen_add_target(screen, (struct target){rect_columns(row, 0, 30), .right = -1});
        screen_add_target(screen, (struct target){rect_columns(row, 70, 100), .right = 1});
    }
    struct rect left = rect_cut_left(&row, width), right = rect_cut_right(&row, width);
    if (chosen) {
        screen_sprite(screen, icon_box(screen, left), SPRITE_ARROW, LEFT, HUE_YELLOW);
        screen_sprite(screen, icon_box(screen, right), SPRITE_ARROW, RIGHT, HUE_YELLOW);
    }
    draw_label(screen, row, ALIGN_CENTRE, chosen ? HUE_WHITE : HUE_GREY, text);
}

void draw_padlock(struct screen *screen, struct rect *row)
{
    struct rect box = rect_cut_right(row, screen_across(screen, line_height(screen)));
    rect_cut_right(row, max_int(box.width / 4, 1));
    screen_sprite(screen, icon_box(screen, box), SPRITE_LOCK, 0, HUE_ORANGE);
}

void draw_pair(struct screen *screen, struct rect row, const char *label, enum hue hue,
               const char *value)
{
    draw_label(screen, rect_columns(row, 0, 64), ALIGN_LEFT, HUE_GREY, label);
    draw_label(screen, rect_columns(row, 65, 100), ALIGN_RIGHT, hue, value);
}

enum hue player_hue(int player)
{
    static const enum hue HUES[SKIN_COUNT] = {HUE_GREEN, HUE_YELLOW, HUE_BLUE, HUE_PINK, HUE_GREY};
    return HUES[player];
}

const char *world_label(enum world world)
{
    static const char *const LABELS[WORLD_COUNT] = {
        N_("The garden"), N_("The desert"), N_("The glacier"), N_("The volcano"), N_("Neon city")};
    return LABELS[world];
}

const char *seat_name(int seat)
{
    /* Translators: short for player 1. */
    static const char *const NAMES[MAX_PLAYERS] = {N_("P1"), N_("P2"), N_("P3"), N_("P4")};
    return NAMES[seat];
}

struct phrase controller_name(const struct arcade *arcade, const struct screen *screen, int id)
{
    const struct controller *controller = &arcade->records.seats.plugged[id].controller;
    char memory[sizeof controller->port];
    struct buffer port = BUFFER_OF(memory);
    seats_write_short_port(&arcade->records.seats, id, &port);
    /* Translators: a USB socket's number, and the name of the controller in it. */
    return port.length ? phrase_of(tr(screen, "Port %s: %s"), port.at, controller->name)
                       : phrase_of("%s", controller->name);
}

const char *action_label(enum action action)
{
    static const char *const LABELS[] = {N_("Up"),      N_("Right"),  N_("Down"),  N_("Left"),
                                         N_("Confirm"), N_("Back"),   N_("Start"), N_("Select"),
                                         N_("Coin"),    N_("Service")};
    return LABELS[action];
}

const char *button_name(const struct arcade *arcade, const struct screen *screen)
{
    /* Translators: these two stand for %s in "Press %s to play" and its like. */
    return tr(screen, arcade->host.keyboard ? "Enter" : "button");
}

enum hue prompt_hue(const struct arcade *arcade)
{
    return blink(arcade->current.age) ? HUE_YELLOW : HUE_ORANGE;
}

const char *invitation(const struct arcade *arcade, const struct screen *screen)
{
    if (coins_are_lacking(arcade) && coins_are_out_of_order(arcade))
        return tr(screen, "Out of order");
    return tr(screen, coins_are_lacking(arcade) ? "Insert coin"
                      : arcade->host.keyboard   ? "Press Enter"
                                                : "Press any button");
}

struct rect row_around(const struct screen *screen, struct rect row, const char *text, int more)
{
    int letters = text_columns(text) + more;
    int width = is_terminal(screen)
                    ? letters
                    : screen_across(screen, letters * text_size(row.height) * 9 / 16);
    return rect_centred(row, min_int(width, row.width), row.height);
}

void draw_bar(struct screen *screen, struct rect row, uint8_t colour, enum hue hue,
              const char *text)
{
    struct rect bar = row_around(screen, row, text, 4);
    draw_pill(screen, bar, colour);
    draw_label(screen, rect_inset(bar, row.height / 4, 0), ALIGN_CENTRE, hue, text);
}

void draw_footer(struct screen *screen, enum hue hue, const char *text)
{
    struct rect all = screen_bounds(screen);
    draw_bar(screen, rect_cut_bottom(&all, line_height(screen) * 9 / 8), COLOUR_PANEL, hue, text);
}

struct phrase credits_of(const struct arcade *arcade, const struct screen *screen)
{
    const struct credits *credits = &arcade->records.credits;
    if (!coins_are_needed(arcade))
        return phrase_of("%s", tr(screen, "Free play"));
    if (credits->coins == 0)
        return phrase_of(tr(screen, "Credits %d"), credits->credits);
    return phrase_of(tr(screen, "Credits %d + %d/%d"), credits->credits, credits->coins,
                     arcade_setting(arcade, SETTING_COINS));
}

void draw_banner(const struct arcade *arcade, struct screen *screen, bool uses_top_row)
{
    const uint8_t red = COLOUR(HUE_RED, SHADE_DARK);
    struct rect row = {0, 0, screen->viewport.width, line_height(screen)};
    bool notice = arcade->notice.ticks > 0;
    /* Trouble takes turns with the credits. */
    bool warning_turn = !uses_top_row && arcade->current.age % SECONDS(6) < SECONDS(4);
    bool trouble = arcade->save_state >= SAVE_FAILING && warning_turn;
    int seconds_left = takeover_seconds_left(arcade);
    if (seconds_left > 0)
        draw_bar(screen, row, red, HUE_WHITE,
                 TR_FORMAT(screen, "Still here? Move! %d", seconds_left));
    row.y += seconds_left > 0 ? row.height : 0;
    if (notice && arcade->notice.text)
        draw_bar(screen, row, arcade->notice.refusal ? red : COLOUR_CHOSEN, HUE_WHITE,
                 tr(screen, arcade->notice.text));
    else if (trouble && !notice)
        draw_bar(screen, row, red, HUE_WHITE,
                 tr(screen, arcade->save_state == SAVE_OUTDATED ? "Cannot save: upgrade the game"
                                                                : "Cannot save: check the card"));
    else if (!notice && warning_turn && coins_are_out_of_order(arcade))
        draw_bar(screen, row, red, HUE_WHITE, tr(screen, "Coin switch not plugged in"));
    else if (notice || (!uses_top_row && coins_are_needed(arcade)))
        draw_bar(screen, row, notice ? COLOUR_CHOSEN : COLOUR_PANEL, HUE_WHITE,
                 credits_of(arcade, screen).text);
}
