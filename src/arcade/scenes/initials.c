/* Three letters for a score that is already in its table. */
#include <string.h>

#include "../match_control.h"
#include "../view/widgets.h"
#include "scene.h"

enum { IGNORE_BUTTONS_UNTIL = 30, LETTERS_X = 7, LETTER_PITCH = 4, LETTERS_Y = 13 };

struct initials_state {
    int cursor; /* INITIALS is the OK at the end */
    char letters[INITIALS + 1];
    bool touched;
};
SCENE_STATE_FITS(struct initials_state);

static void enter(struct arcade *arcade)
{
    struct initials_state *state = scene_state(arcade);
    *state = (struct initials_state){.letters = "AAA"};
}

static bool is_refused(const struct arcade *arcade)
{
    const struct initials_state *state = scene_state_const(arcade);
    return initials_listed(state->letters,
                           settings_text(&arcade->records.settings, SETTING_REFUSED));
}

static void sign(struct arcade *arcade)
{
    struct initials_state *state = scene_state(arcade);
    struct score *score = scores_find(&arcade->records.scores, arcade->match.progress.entry);
    if (score) {
        memcpy(score->initials, state->letters, sizeof score->initials);
        arcade_save(arcade, RECORD_SCORES);
    }
    arcade_leave_match(arcade);
}

static char letter_after(char letter, int steps)
{
    int at = (int)(strchr(INITIALS_ALPHABET, letter) - INITIALS_ALPHABET);
    return INITIALS_ALPHABET[wrap_int(at + steps, (int)strlen(INITIALS_ALPHABET))];
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct initials_state *state = scene_state(arcade);
    bool mashing = !state->touched && arcade->controls.since_button < MASH_GAP;
    if (action_is_button(input->action) && (arcade->current.age < IGNORE_BUTTONS_UNTIL || mashing))
        return;
    state->touched = true;
    if (input_accepts(input) && state->cursor == INITIALS && is_refused(arcade)) {
        arcade_refuse(arcade, "PLEASE PICK OTHER INITIALS");
        state->cursor = 0;
        return;
    }
    if (input_accepts(input) && state->cursor == INITIALS) {
        sign(arcade);
        return;
    }
    if (state->cursor < INITIALS)
        state->letters[state->cursor] =
            letter_after(state->letters[state->cursor], -input_dy(input));
    int step = input_dx(input) + input_accepts(input) - (input->action == ACTION_BACK);
    state->cursor = clamp_int(state->cursor + step, 0, INITIALS);
}

static void type(struct arcade *arcade, char letter)
{
    struct initials_state *state = scene_state(arcade);
    if (state->cursor == INITIALS || !strchr(INITIALS_ALPHABET, letter))
        return;
    state->letters[state->cursor++] = letter;
    state->touched = true;
}

static void on_timeout(struct arcade *arcade)
{
    struct initials_state *state = scene_state(arcade);
    if (state->touched && !is_refused(arcade))
        sign(arcade);
    else
        arcade_leave_match(arcade);
}

static void draw_slot(struct screen *screen, const struct initials_state *state, int slot)
{
    int x = LETTERS_X + slot * LETTER_PITCH;
    bool chosen = slot == state->cursor;
    const char letter[] = {state->letters[slot], '\0'};
    if (chosen)
        screen_fill(screen, (struct area){x - 1, LETTERS_Y - 2, slot < INITIALS ? 4 : 6, 6},
                    COLOUR_CHOSEN);
    screen_big_text(screen, x, LETTERS_Y, ALIGN_LEFT,
                    chosen            ? HUE_YELLOW
                    : slot < INITIALS ? HUE_WHITE
                                      : HUE_GREEN,
                    slot < INITIALS ? letter : "OK");
    if (!chosen || slot == INITIALS)
        return;
    for (int side = -1; side <= 1; side += 2) {
        int y = side < 0 ? LETTERS_Y - 2 : LETTERS_Y + 3;
        screen_put(screen, x, y, cell_facing(TILE_ARROW, HUE_YELLOW, side < 0 ? UP : DOWN));
        screen_print(screen, x + 1, y, ALIGN_LEFT, HUE_GREY, "%c", letter_after(letter[0], -side));
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct initials_state *state = scene_state_const(arcade);
    const struct match *match = &arcade->match;
    struct standing standing = scores_standing(&arcade->records.scores, match->progress.entry);
    draw_page(screen, match_score(match) > match->progress.best ? "NEW RECORD!" : "WELL PLAYED!",
              HUE_YELLOW);
    if (arcade->records.scores.event)
        screen_print(screen, SAFE_MIDDLE, 6, ALIGN_CENTRE, HUE_WHITE, "RANK %d OF %d",
                     standing.rank, standing.of);
    else
        screen_print(screen, SAFE_MIDDLE, 6, ALIGN_CENTRE, HUE_WHITE, "RANK %d", standing.rank);
    screen_print(screen, SAFE_MIDDLE, 7, ALIGN_CENTRE, HUE_WHITE, "SCORE %d", match_score(match));
    screen_centre(screen, 9, HUE_CYAN,
                  arcade->host.terminal ? "TYPE YOUR INITIALS" : "PICK YOUR INITIALS");
    for (int slot = 0; slot <= INITIALS; slot++)
        draw_slot(screen, state, slot);
    screen_centre(screen, 18, HUE_GREY, "UP/DOWN PICKS, LEFT UNDOES");
    draw_prompt(arcade, screen, 20, state->cursor < INITIALS ? "FOR NEXT" : "TO FINISH");
}

const struct scene SCENE_INITIALS = {
    .name = "initials",
    .idle_timeout = SECONDS(30),
    .repeats = true,
    .in_match = true,
    .enter = enter,
    .press = press,
    .type = type,
    .on_timeout = on_timeout,
    .draw = draw,
};
