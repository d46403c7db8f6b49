/* A setting's text or a contest's name, a letter at a time, with the stick. */
#include <string.h>

#include "../view/page.h"
#include "service.h"

static const char ALPHABET[] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?&-=:/¥₩$£€";

struct text_editor {
    int cursor;
    uint8_t edits[SETTING_TEXT_SIZE]; /* for each character: its new letter's place from 1, or 0 */
};
SCENE_STATE_FITS(struct text_editor);

/* Empty beyond the end. */
static struct span letter_of(struct span text, int index)
{
    return span_first(span_skip(text, span_first(text, index).length), 1);
}

/* The letter so many places on in the alphabet. One that is not in it stands for the space. */
static int place_after(struct span letter, int step)
{
    int place = 0, count = 0;
    struct span rest = span_of(ALPHABET);
    do {
        struct span known = span_character(&rest);
        if (known.length == letter.length && *known.at == letter_capital(*letter.at) &&
            memcmp(known.at + 1, letter.at + 1, known.length - 1) == 0)
            place = count;
        count++;
    } while (rest.length > 0);
    return wrap_int(place + step, count);
}

_Static_assert((int)CONTEST_NAME_LENGTH <= SETTING_TEXT_SIZE, "a contest's name can be edited");

static bool is_for_contest(const struct arcade *arcade)
{
    return arcade->current.scene == &SCENE_EDIT_CONTEST_NAME;
}

static int longest(const struct arcade *arcade)
{
    return is_for_contest(arcade) ? CONTEST_NAME_LENGTH : SETTINGS[arcade->service.setting].longest;
}

/* What was not edited stays as it was typed, whether or not the stick could enter it. */
static struct span character_at(const struct arcade *arcade, int index)
{
    const struct text_editor *state = scene_state_const(arcade);
    struct span text = span_of(
        is_for_contest(arcade) ? arcade->service.contest.name
                               : settings_text(&arcade->records.settings, arcade->service.setting));
    struct span letter = state->edits[index] ? letter_of(span_of(ALPHABET), state->edits[index] - 1)
                                             : letter_of(text, index);
    return letter.length > 0 ? letter : span_of(" ");
}

static void save(struct arcade *arcade)
{
    char memory[UTF8_MAX_BYTES * SETTING_TEXT_SIZE], trimmed[sizeof memory];
    struct buffer text = BUFFER_OF(memory);
    for (int i = 0; i < longest(arcade); i++)
        buffer_add(&text, character_at(arcade, i));
    span_copy(span_trim(buffer_span(&text)), trimmed, sizeof trimmed);
    if (is_for_contest(arcade))
        contest_set_name(&arcade->service.contest, span_of(trimmed));
    else
        service_set(arcade, arcade->service.setting, trimmed);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct text_editor *state = scene_state(arcade);
    state->cursor = clamp_int(state->cursor + input_dx(input), 0, longest(arcade) - 1);
    if (input_dy(input))
        state->edits[state->cursor] =
            (uint8_t)(1 + place_after(character_at(arcade, state->cursor), -input_dy(input)));
    if (input_accepts(input))
        save(arcade);
    if (input_accepts(input) || input->action == ACTION_BACK)
        flow_send(arcade, FLOW_DONE);
}

/* Each letter has a box of its own, so that it stands between its arrows. */
static void draw_letters(const struct arcade *arcade, const struct page *page)
{
    const struct text_editor *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    int pitch = is_terminal(screen) ? 2 : screen_across(screen, page->line * 4 / 5);
    int shown = min_int(page->room.width / pitch, longest(arcade));
    int first = first_shown(state->cursor, longest(arcade), shown);
    struct rect row = rect_centred(page->room, shown * pitch, page->line);
    screen_rectangle(screen, row, 0, COLOUR_OUTLINE);
    for (int i = first; i < first + shown; i++) {
        struct rect box = rect_cut_left(&row, pitch);
        if (i == state->cursor) {
            screen_rectangle(screen, box, page->line / 6, COLOUR_CHOSEN);
            screen_sprite(screen, icon_box(screen, rect_moved(box, 0, -page->line)), SPRITE_ARROW,
                          UP, HUE_YELLOW);
            screen_sprite(screen, icon_box(screen, rect_moved(box, 0, page->line)), SPRITE_ARROW,
                          DOWN, HUE_YELLOW);
        }
        draw_label(screen, box, ALIGN_CENTRE, HUE_WHITE,
                   FORMAT("%.*s", SPAN_ARGS(character_at(arcade, i))));
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, "Edit"), HUE_ORANGE);
    page_text(
        &page, 1, HUE_GREEN,
        tr(screen, is_for_contest(arcade) ? N_("Name") : SETTINGS[arcade->service.setting].label));
    page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s to save"));
    page_bottom_gap(&page);
    page_note(&page, 1, HUE_GREY, tr(screen, "Left/right moves along"));
    page_note(&page, 1, HUE_GREY, tr(screen, "Up/down picks a letter"));
    draw_letters(arcade, &page);
}

const struct scene SCENE_EDIT_TEXT = {
    .name = "edit_text",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};

const struct scene SCENE_EDIT_CONTEST_NAME = {
    .name = "edit_text",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};
