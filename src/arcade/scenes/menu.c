/* Mode and speed: up and down pick the one, left and right the other, and a button starts. */
#include "../coins.h"
#include "../match_control.h"
#include "../offer.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/score_browser.h"
#include "scene.h"

enum { ROW_SCORES = MODE_COUNT, ROW_QUIT, ROW_COUNT };

enum { LINGER = 10 /* ticks on a mode, after which its world is got ready */, PRELOAD_TICKS = 16 };

struct menu {
    int cursor; /* a mode, or one of the other rows */
};
SCENE_STATE_FITS(struct menu);

struct rows {
    int count;
    int chosen; /* the first, if the cursor's mode is no longer on offer */
    int list[ROW_COUNT];
};

static struct rows rows_of(const struct arcade *arcade)
{
    const struct menu *state = scene_state_const(arcade);
    struct offer offer = offer_of(arcade);
    struct rows rows = {0};
    for (int i = 0; i < offer.count; i++)
        rows.list[rows.count++] = (int)offer.modes[i];
    rows.list[rows.count++] = ROW_SCORES;
    if (arcade->host.launcher)
        rows.list[rows.count++] = ROW_QUIT;
    for (int i = 0; i < rows.count; i++)
        if (rows.list[i] == state->cursor)
            rows.chosen = i;
    return rows;
}

static void move_cursor(struct arcade *arcade, int step)
{
    struct menu *state = scene_state(arcade);
    struct rows rows = rows_of(arcade);
    state->cursor = rows.list[wrap_int(rows.chosen + step, rows.count)];
    if (state->cursor < MODE_COUNT)
        arcade->choice.mode = (enum mode_id)state->cursor;
}

static void enter(struct arcade *arcade)
{
    struct menu *state = scene_state(arcade);
    state->cursor = (int)arcade->choice.mode;
    move_cursor(arcade, 0);
}

static void show_scores(struct arcade *arcade)
{
    browser_open(arcade, offer_table_id(arcade, offer_of(arcade).modes[0], arcade->choice.speed, 0),
                 false);
    flow_send(arcade, FLOW_SCORES);
}

static void choose_mode(struct arcade *arcade, int seat)
{
    const struct mode *mode = &MODES[arcade->choice.mode];
    arcade->choice.host_seat = seat;
    arcade->choice.level = 0;
    bool has_worlds =
        mode->progression == PROGRESSION_STAGES && stars_worlds_reached(&arcade->records.stars) > 1;
    if (mode->most_players > 1 || has_worlds || mode->progression == PROGRESSION_REMIX ||
        mode->progression == PROGRESSION_CUSTOM)
        flow_send(arcade, FLOW_CHOOSE);
    else
        arcade_start_match(arcade, seat);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct menu *state = scene_state(arcade);
    struct choice *choice = &arcade->choice;
    move_cursor(arcade, input_dy(input));
    choice->speed =
        (enum speed_id)clamp_int((int)choice->speed + input_dx(input), 0, SPEED_COUNT - 1);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action) && state->cursor == ROW_SCORES)
        show_scores(arcade);
    else if (action_is_button(input->action) && state->cursor == ROW_QUIT)
        arcade->requests.quit = true;
    else if (action_is_button(input->action))
        choose_mode(arcade, input->seat);
}

static const struct mode *entry_of(int row)
{
    static const struct mode OTHERS[] = {
        {.label = N_("High scores"), .about = N_("Every top ten, and its games to watch.")},
        {.label = N_("Quit"), .about = N_("Back to the launcher. Select with Start quits too.")},
    };
    return row < MODE_COUNT ? &MODES[row] : &OTHERS[row - MODE_COUNT];
}

static void draw_icon(struct screen *screen, struct rect box, int row)
{
    static const struct {
        enum sprite sprite;
        enum hue hue;
    } ICONS[ROW_COUNT] = {
        [MODE_CLASSIC] = {SPRITE_APPLE, HUE_RED},
        [MODE_STAGES] = {SPRITE_FLAG, HUE_CYAN},
        [MODE_TIME_ATTACK] = {SPRITE_CLOCK, HUE_ORANGE},
        [MODE_REMIX] = {SPRITE_BANANA, HUE_YELLOW},
        [MODE_VERSUS] = {SPRITE_IMPACT, HUE_YELLOW},
        [MODE_COOP] = {SPRITE_HEART, HUE_PINK},
        [MODE_STRICT] = {SPRITE_POISON, HUE_PURPLE},
        [MODE_CUSTOM] = {SPRITE_KEY, HUE_YELLOW},
        [MODE_ARCADE] = {SPRITE_BOLT, HUE_YELLOW},
        [MODE_DAILY] = {SPRITE_CALENDAR, HUE_WHITE},
        [MODE_KIDS] = {SPRITE_BALLOON, HUE_PINK},
        [MODE_TEAMS] = {SPRITE_SHIELD, HUE_BLUE},
        [MODE_ARCADE_DUO] = {SPRITE_BERRY, HUE_PINK},
        [ROW_SCORES] = {SPRITE_CROWN, HUE_YELLOW},
        [ROW_QUIT] = {SPRITE_CHECKBOX, HUE_GREY},
    };
    screen_sprite(screen, box, ICONS[row].sprite, 0, ICONS[row].hue);
}

/* Beside the list: the chosen row's icon, large, and the score to beat. */
static void draw_poster(const struct arcade *arcade, struct page *page, int row)
{
    struct screen *screen = page->screen;
    int size = 4 * page->line;
    struct rect side = rect_cut_right(&page->room, page->room.width * 2 / 5);
    struct rect room = rect_centred(side, side.width, size + 3 * page->line);
    draw_icon(screen, rect_centred(rect_cut_top(&room, size), screen_across(screen, size), size),
              row);
    if (row >= MODE_COUNT || row == MODE_CUSTOM)
        return;
    struct table table =
        scores_table(&arcade->records.scores,
                     offer_table_id(arcade, (enum mode_id)row, arcade->choice.speed, 0));
    if (table.count > 0)
        draw_label(screen, room, ALIGN_CENTRE, HUE_YELLOW, best_of(&table, screen).text);
}

/* A head for each who can play, which sets the modes for several apart in a long list. */
static void draw_heads(struct screen *screen, struct rect *room, int players)
{
    int size = line_height(screen) * 5 / 8, width = screen_across(screen, size);
    for (int i = players - 1; i >= 0; i--)
        screen_sprite(screen, rect_centred(rect_cut_right(room, width), width, size), SPRITE_HEAD,
                      head_variant(i, DOWN * STEPS_A_TURN, FACE_CALM), player_hue(i));
}

static void draw_entry(struct screen *screen, struct rect box, int row, bool chosen)
{
    struct rect room = draw_row(screen, box, chosen);
    draw_icon(screen, cut_icon(screen, &room), row);
    if (entry_of(row)->most_players > 1 && !is_terminal(screen))
        draw_heads(screen, &room, entry_of(row)->most_players);
    screen_text(screen, room, text_size(room.height), ALIGN_LEFT, chosen ? HUE_WHITE : HUE_GREY,
                tr(screen, entry_of(row)->label));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct rows rows = rows_of(arcade);
    int row = rows.list[rows.chosen];
    bool on_mode = row < MODE_COUNT;
    struct page page = page_open(screen, tr(screen, "Choose"), HUE_GREEN);
    page_hint(&page, tr(screen, "Left/right: speed"));
    page_prompt(&page, arcade,
                on_mode && coins_are_lacking(arcade)
                    ? invitation(arcade, screen)
                    : PROMPT(arcade, screen, on_mode ? "Press %s to play" : "Press %s to choose"));
    draw_spinner(screen, page_narrow(&page, page_bottom(&page, 1)),
                 tr(screen, SPEEDS[arcade->choice.speed].label), true);
    page_note(&page, 2, HUE_CYAN, tr(screen, entry_of(row)->about));
    bool has_poster = !page.small && !is_terminal(screen);
    if (has_poster)
        draw_poster(arcade, &page, row);
    struct list list = page_list(&page, rows.count, rows.chosen);
    for (int i = list.first; i < list.end; i++)
        draw_entry(screen, has_poster ? list_row(&list, i) : page_narrow(&page, list_row(&list, i)),
                   rows.list[i], i == rows.chosen);
    if (on_mode && arcade->current.idle >= LINGER && arcade->current.idle < LINGER + PRELOAD_TICKS)
        preload_mode(screen, arcade->choice.mode);
}

const struct scene SCENE_MENU = {
    .name = "menu",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
