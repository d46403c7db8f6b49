/* Three letters for a score that is already in its table. */
#include <string.h>

#include "../match_control.h"
#include "../view/page.h"
#include "scene.h"

enum { IGNORE_BUTTONS_UNTIL = 30 };

struct initials_state {
    int cursor; /* INITIALS is the OK at the end */
    char letters[INITIALS + 1];
    bool touched;
};
SCENE_STATE_FITS(struct initials_state);

static void enter(struct arcade *arcade)
{
    struct initials_state *state = scene_state(arcade);
    const char *last = scores_last_initials(
        &arcade->records.scores, settings_text(&arcade->records.settings, SETTING_REFUSED));
    memcpy(state->letters, last ? last : "AAA", sizeof state->letters);
    state->cursor = last ? INITIALS : 0;
}

/* The last player's initials are on offer, and one press would take them. */
static bool is_offering(const struct initials_state *state)
{
    return !state->touched && state->cursor == INITIALS;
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
    bool declines = is_offering(state) && !input_accepts(input);
    state->touched = !declines;
    if (declines) {
        state->cursor = 0;
        return;
    }
    if (input_accepts(input) && state->cursor == INITIALS && is_refused(arcade)) {
        arcade_refuse(arcade, N_("Please pick other initials"));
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
    if (!strchr(INITIALS_ALPHABET, letter) || (state->cursor == INITIALS && state->touched))
        return;
    if (is_offering(state))
        state->cursor = 0;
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

/* A tap goes to a slot, and there the upper and lower thirds are its arrows. */
static void add_targets(struct screen *screen, struct rect box, int slot, int cursor)
{
    int third = box.height / 3;
    if (slot != cursor) {
        screen_add_target(screen, (struct target){box, 0, slot - cursor, slot == INITIALS});
    } else if (slot < INITIALS) {
        screen_add_target(screen, (struct target){rect_cut_top(&box, third), .down = -1});
        screen_add_target(screen, (struct target){rect_cut_bottom(&box, third), .down = 1});
    }
}

static void draw_slot(struct screen *screen, const struct initials_state *state, int slot,
                      struct rect box)
{
    bool chosen = slot == state->cursor;
    const char letter[] = {state->letters[slot], '\0'};
    int end = max_int(box.height / 5, 1);
    add_targets(screen, box, slot, state->cursor);
    screen_rectangle(screen, box, end, chosen ? COLOUR_CHOSEN : COLOUR_OUTLINE);
    struct rect ends[] = {rect_cut_top(&box, end), {0}};
    ends[1] = rect_cut_bottom(&box, end);
    if (slot == INITIALS) {
        draw_headline(screen, rect_inset(box, 0, box.height / 5), chosen ? HUE_YELLOW : HUE_GREEN,
                      tr(screen, "OK"));
        return;
    }
    draw_headline(screen, box, chosen ? HUE_YELLOW : HUE_WHITE, letter);
    for (int i = 0; i < COUNT_OF(ends) && chosen; i++) {
        screen_sprite(screen, icon_box(screen, ends[i]), SPRITE_ARROW, i ? DOWN : UP, HUE_YELLOW);
        draw_label(screen, rect_columns(ends[i], 66, 100), ALIGN_LEFT, HUE_GREY,
                   FORMAT("%c", letter_after(letter[0], i ? -1 : 1)));
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct initials_state *state = scene_state_const(arcade);
    const struct match *match = &arcade->match;
    struct standing standing = scores_standing(&arcade->records.scores, match->progress.entry);
    bool record = match_is_record(match);
    struct page page =
        page_open(screen, tr(screen, record ? "New record!" : "Well played!"), HUE_YELLOW);
    page_text(&page, 1, HUE_WHITE,
              arcade->records.scores.event
                  ? TR_FORMAT(screen, "Rank %d of %d", standing.rank, standing.of)
                  : TR_FORMAT(screen, "Rank %d", standing.rank));
    draw_headline(screen, page_top(&page, page.small ? 1 : 2), HUE_GREEN,
                  TR_FORMAT(screen, "Score %d", match_score(match)));
    page_gap(&page);
    page_text(&page, 1, HUE_CYAN,
              tr(screen, arcade->host.keyboard ? "Type your initials" : "Pick your initials"));
    page_prompt(&page, arcade,
                PROMPT(arcade, screen,
                       state->cursor < INITIALS ? "Press %s for next" : "Press %s to finish"));
    page_note(&page, 2, HUE_GREY,
              tr(screen, is_offering(state) ? "Not you? Up/down changes them"
                                            : "Up/down picks, left undoes"));
    struct rect slots =
        rect_centred(page.room, page.room.width,
                     min_int(page.room.height, (is_terminal(screen) ? 5 : 6) * page.line));
    for (int slot = 0; slot <= INITIALS; slot++)
        draw_slot(screen, state, slot, rect_columns(slots, 5 + 23 * slot, 26 + 23 * slot));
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
