/* A name or a ticket's number for a contest's game, from a keyboard on the screen. It starts empty,
 * and the cursor never goes to OK by itself, so the button alone cannot sign. */
#include <string.h>

#include "../match_control.h"
#include "../view/ranking.h"
#include "scene.h"

enum { KEY_ROWS = 4, ROW_KNOWN = -1, MOST_KNOWN = 3, IGNORE_BUTTONS_UNTIL = 30 };
enum { PATIENCE = SECONDS(30) };
enum { KEY_ERASE = '<', KEY_OK = '=' };
enum { ANSWER_NO, ANSWER_YES, ANSWER_COUNT };

static const char *const NAME_KEYS[KEY_ROWS] = {"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ0123",
                                                "456789<="};
static const char *const TICKET_KEYS[KEY_ROWS] = {"123", "456", "789", "<0="};

struct signing {
    char name[PLAYER_LENGTH + 1];
    int row, column; /* a shorter row has the cursor on its last key */
    int known;       /* the cursor in ROW_KNOWN */
    bool steered;    /* somebody has done more than press the button */
    int steered_at;  /* the scene's age when they last did */
    bool asking;     /* whether the player who has this name is the same one */
    int answer;
};
SCENE_STATE_FITS(struct signing);

static const char *keys_of(const struct arcade *arcade, int row)
{
    return (arcade->match.contest.tickets ? TICKET_KEYS : NAME_KEYS)[row];
}

static int column_in(const struct arcade *arcade, int row)
{
    const struct signing *state = scene_state_const(arcade);
    return min_int(state->column, (int)strlen(keys_of(arcade, row)) - 1);
}

/* The players whose names begin as this one does, those who played last first. */
struct known {
    int count;
    const struct score *games[MOST_KNOWN];
};

static bool is_among(const struct known *known, const char *player)
{
    for (int i = 0; i < known->count; i++)
        if (strcmp(known->games[i]->player, player) == 0)
            return true;
    return false;
}

static struct known known_of(const struct arcade *arcade)
{
    const struct signing *state = scene_state_const(arcade);
    const struct scores *scores = &arcade->records.scores;
    struct known known = {0};
    size_t typed = strlen(state->name);
    while (typed > 0 && !arcade->match.contest.tickets && known.count < MOST_KNOWN) {
        const struct score *latest = NULL;
        for (const struct score *game = scores->entries; game < scores->entries + scores->count;
             game++)
            if (strncmp(game->player, state->name, typed) == 0 &&
                (!latest || game->sequence > latest->sequence) && !is_among(&known, game->player))
                latest = game;
        if (!latest)
            break;
        known.games[known.count++] = latest;
    }
    return known;
}

static void sign(struct arcade *arcade, const char *name)
{
    struct match_progress *progress = &arcade->match.progress;
    span_copy(span_of(name), progress->player, sizeof progress->player);
    scores_sign(&arcade->records.scores, progress->entry, progress->player);
    arcade_save(arcade, RECORD_SCORES);
    arcade_leave_match(arcade);
}

static bool is_refused(const struct arcade *arcade, const char *name)
{
    return player_listed(name, settings_text(&arcade->records.settings, SETTING_REFUSED));
}

/* Tickets are handed out, so nobody picks another's by chance. */
static bool is_taken(const struct arcade *arcade, const char *name)
{
    return !arcade->match.contest.tickets && scores_best_of(&arcade->records.scores, name);
}

static void note_steering(struct arcade *arcade)
{
    struct signing *state = scene_state(arcade);
    state->steered = true;
    state->steered_at = arcade->current.age;
}

static void finish(struct arcade *arcade)
{
    struct signing *state = scene_state(arcade);
    if (!state->name[0]) {
        arcade_leave_match(arcade);
    } else if (is_refused(arcade, state->name)) {
        arcade_refuse(arcade, N_("Please pick another name"));
        *state = (struct signing){0};
        note_steering(arcade);
    } else if (is_taken(arcade, state->name)) {
        state->asking = true;
        state->answer = ANSWER_NO;
    } else {
        sign(arcade, state->name);
    }
}

static void strike(struct arcade *arcade, char key)
{
    struct signing *state = scene_state(arcade);
    size_t length = strlen(state->name);
    state->row = max_int(state->row, 0);
    if (key == KEY_OK) {
        finish(arcade);
    } else if (key == KEY_ERASE && length > 0) {
        state->name[length - 1] = '\0';
        if (length == 1) /* or one press too many would skip */
            state->row = state->column = 0;
    } else if (key != KEY_ERASE && length < PLAYER_LENGTH) {
        state->name[length] = key;
        state->name[length + 1] = '\0';
    }
}

static void move(struct arcade *arcade, const struct input *input, int known)
{
    struct signing *state = scene_state(arcade);
    int first = known > 0 ? ROW_KNOWN : 0;
    state->row = first + wrap_int(state->row - first + input_dy(input), KEY_ROWS - first);
    state->known = state->row == ROW_KNOWN ? wrap_int(state->known + input_dx(input), known) : 0;
    if (state->row != ROW_KNOWN && input_dx(input))
        state->column = wrap_int(column_in(arcade, state->row) + input_dx(input),
                                 (int)strlen(keys_of(arcade, state->row)));
}

static void answer(struct arcade *arcade, const struct input *input)
{
    struct signing *state = scene_state(arcade);
    state->answer = clamp_int(state->answer + input_dy(input), 0, ANSWER_COUNT - 1);
    if (input_accepts(input) && state->answer == ANSWER_YES)
        sign(arcade, state->name);
    else if (action_is_button(input->action))
        state->asking = false;
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct signing *state = scene_state(arcade);
    struct known known = known_of(arcade);
    bool mashing =
        arcade->current.age < IGNORE_BUTTONS_UNTIL || arcade->controls.since_button < MASH_GAP;
    if (action_is_direction(input->action))
        note_steering(arcade);
    if (!state->steered && !state->name[0] && mashing)
        return;
    if (state->asking) {
        answer(arcade, input);
        return;
    }
    move(arcade, input, known.count);
    if (input->action == ACTION_BACK)
        strike(arcade, KEY_ERASE);
    else if (input->action == ACTION_START && state->steered && state->name[0])
        strike(arcade, KEY_OK);
    else if (input_accepts(input) && state->row == ROW_KNOWN)
        sign(arcade, known.games[state->known]->player);
    else if (input_accepts(input))
        strike(arcade, keys_of(arcade, state->row)[column_in(arcade, state->row)]);
}

/* One who types has no use for the cursor, so it waits on OK. */
static void type(struct arcade *arcade, char letter)
{
    struct signing *state = scene_state(arcade);
    if (arcade->match.contest.tickets && !player_is_ticket((char[]){letter, '\0'}))
        return;
    strike(arcade, letter);
    note_steering(arcade);
    state->asking = false;
    state->row = KEY_ROWS - 1;
    state->column = (int)strlen(keys_of(arcade, state->row)) - 1;
}

/* A name that was left without OK counts, unless it may be somebody else's. */
static void on_timeout(struct arcade *arcade)
{
    const struct signing *state = scene_state(arcade);
    if (state->steered && state->name[0] && !is_refused(arcade, state->name) &&
        !scores_best_of(&arcade->records.scores, state->name))
        sign(arcade, state->name);
    else
        arcade_leave_match(arcade);
}

/* Nor can the button alone keep the next player waiting. */
static void tick(struct arcade *arcade)
{
    const struct signing *state = scene_state(arcade);
    if (!arcade_match_counts(arcade))
        arcade_leave_match(arcade);
    else if (arcade->current.age - state->steered_at >= PATIENCE)
        on_timeout(arcade);
}

static void draw_key(const struct page *page, struct rect box, const char *text, enum hue hue,
                     bool chosen)
{
    struct screen *screen = page->screen;
    int gap = is_terminal(screen) ? 0 : max_int(page->line / 14, 1);
    box = rect_inset(box, gap, gap);
    if (chosen || !is_terminal(screen))
        screen_rectangle(screen, box, page->line / 4,
                         chosen ? COLOUR(HUE_GREEN, SHADE_DARK) : COLOUR_OUTLINE);
    if (is_terminal(screen))
        draw_label(screen, box, ALIGN_CENTRE, chosen ? HUE_WHITE : hue,
                   chosen ? FORMAT("[%s]", text) : text);
    else
        screen_text(screen, rect_inset(box, gap, 0),
                    text_size(min_int(box.height, page->line * (text[1] ? 4 : 5) / 4)),
                    ALIGN_CENTRE, chosen ? HUE_WHITE : hue, text);
}

static void draw_keys(const struct arcade *arcade, const struct page *page, struct rect box,
                      int row)
{
    const struct signing *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    const char *keys = keys_of(arcade, row);
    int across = (int)strlen(keys_of(arcade, 0)), width = box.width / across;
    bool has_wide_keys = (int)strlen(keys) < across;
    box = rect_centred(box, across * width, box.height);
    for (int i = 0; keys[i]; i++) {
        const char *word = keys[i] == KEY_ERASE ? tr(screen, "Erase")
                           : keys[i] == KEY_OK  ? tr(screen, state->name[0] ? "OK" : "Skip")
                                                : NULL;
        struct rect key = rect_cut_left(&box, word && has_wide_keys ? 2 * width : width);
        int right = i - column_in(arcade, row);
        draw_key(page, key, word ? word : (char[]){keys[i], '\0'},
                 !word                                 ? HUE_GREY
                 : keys[i] == KEY_OK && state->name[0] ? HUE_GREEN
                                                       : HUE_ORANGE,
                 row == state->row && right == 0);
        screen_add_target(screen, (struct target){key, row - state->row, right, .confirms = true});
    }
}

static void draw_known(const struct arcade *arcade, const struct page *page, struct rect box)
{
    const struct signing *state = scene_state_const(arcade);
    struct known known = known_of(arcade);
    int width = box.width / MOST_KNOWN;
    for (int i = 0; i < known.count; i++) {
        struct rect key = rect_cut_left(&box, width);
        draw_key(page, key, known.games[i]->player, HUE_CYAN,
                 state->row == ROW_KNOWN && i == state->known);
        screen_add_target(page->screen, (struct target){key, ROW_KNOWN - state->row,
                                                        i - state->known, .confirms = true});
    }
    if (known.count == 0 && !state->name[0] && arcade->records.scores.players > 0)
        draw_label(page->screen, box, ALIGN_CENTRE, HUE_SLATE,
                   tr(page->screen, "Played before? Pick a letter"));
}

static void draw_question(const struct arcade *arcade, struct page *page)
{
    const struct signing *state = scene_state_const(arcade);
    const struct score *best = scores_best_of(&arcade->records.scores, state->name);
    struct screen *screen = page->screen;
    page_text(page, 2, HUE_CYAN,
              TR_FORMAT(screen, "This name is taken, with a best of %d. Is that you?",
                        best ? best->points : 0));
    page_answers(page, N_("No, change it"), N_("Yes"), state->answer);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct signing *state = scene_state_const(arcade);
    bool tickets = arcade->match.contest.tickets;
    struct page page =
        page_open(screen, tr(screen, tickets ? "Your ticket" : "Your name"), HUE_PINK);
    if (!page.small)
        page_text(&page, 1, HUE_GREEN, TR_FORMAT(screen, "Score %d", match_score(&arcade->match)));
    page_hint(&page, tr(screen, "Only signed games are ranked"));
    bool has_caret = !state->asking && strlen(state->name) < PLAYER_LENGTH;
    page_headline(&page, HUE_YELLOW,
                  FORMAT("%s%s%s", tickets ? "#" : "", state->name, has_caret ? "_" : ""));
    page_gap(&page);
    if (state->asking) {
        draw_question(arcade, &page);
        return;
    }
    int rows = KEY_ROWS + !tickets, height = min_int(page.room.height / rows, 2 * page.line);
    struct rect room = rect_centred(page.room, page.room.width, rows * height);
    room = tickets ? page_narrow(&page, room) : room;
    if (!tickets)
        draw_known(arcade, &page, rect_cut_top(&room, height));
    for (int row = 0; row < KEY_ROWS; row++)
        draw_keys(arcade, &page, rect_cut_top(&room, height), row);
}

const struct scene SCENE_NAME = {
    .name = "name",
    .idle_timeout = PATIENCE,
    .repeats = true,
    .in_match = true,
    .press = press,
    .type = type,
    .tick = tick,
    .on_timeout = on_timeout,
    .draw = draw,
};
