/* A setting's text, a letter at a time, with the stick. */
#include <string.h>

#include "../view/widgets.h"
#include "service.h"

static const char ALPHABET[] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?&-";

enum { WINDOW = 26, TEXT_Y = 11 };

struct text_editor {
    int cursor;
    char edits[SETTING_TEXT_SIZE]; /* for each character: its new letter, or 0 */
};
SCENE_STATE_FITS(struct text_editor);

static int longest(const struct arcade *arcade)
{
    return SETTINGS[arcade->service.setting].longest;
}

/* What was not edited stays as it was typed, whether or not the stick could enter it. */
static struct span character_at(const struct arcade *arcade, int index)
{
    const struct text_editor *state = scene_state_const(arcade);
    struct span text = span_of(settings_text(&arcade->records.settings, arcade->service.setting));
    struct span rest = span_skip(text, span_first(text, index).length);
    if (state->edits[index])
        return (struct span){&state->edits[index], 1};
    return rest.length > 0 ? span_character(&rest) : span_of(" ");
}

static void save(struct arcade *arcade)
{
    char memory[UTF8_MAX_BYTES * SETTING_TEXT_SIZE], trimmed[sizeof memory];
    struct buffer text = BUFFER_OF(memory);
    for (int i = 0; i < longest(arcade); i++)
        buffer_add(&text, character_at(arcade, i));
    span_copy(span_trim(buffer_span(&text)), trimmed, sizeof trimmed);
    service_set(arcade, arcade->service.setting, trimmed);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct text_editor *state = scene_state(arcade);
    state->cursor = clamp_int(state->cursor + input_dx(input), 0, longest(arcade) - 1);
    if (input_dy(input)) {
        const char *known =
            strchr(ALPHABET, letter_capital(*character_at(arcade, state->cursor).at));
        state->edits[state->cursor] = ALPHABET[wrap_int(
            (known ? (int)(known - ALPHABET) : 0) - input_dy(input), (int)strlen(ALPHABET))];
    }
    if (input_accepts(input))
        save(arcade);
    if (input_accepts(input) || input->action == ACTION_BACK)
        flow_send(arcade, FLOW_DONE);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct text_editor *state = scene_state_const(arcade);
    int first = first_shown(state->cursor, longest(arcade), WINDOW);
    int x = 2 + state->cursor - first;
    draw_page(screen, "EDIT", HUE_ORANGE);
    screen_centre(screen, 6, HUE_GREEN, SETTINGS[arcade->service.setting].label);
    screen_fill(screen, (struct area){2, TEXT_Y, WINDOW, 1}, COLOUR(HUE_NIGHT, SHADE_MID));
    screen_fill(screen, (struct area){x, TEXT_Y, 1, 1}, COLOUR_CHOSEN);
    /* Each letter is its own run, so that in a terminal too it stands between its arrows. */
    for (int i = 0; i < min_int(WINDOW, longest(arcade)); i++)
        screen_print(screen, 2 + i, TEXT_Y, ALIGN_LEFT, HUE_WHITE, "%.*s",
                     SPAN_ARGS(character_at(arcade, first + i)));
    screen_put(screen, x, TEXT_Y - 1, cell_facing(TILE_ARROW, HUE_YELLOW, UP));
    screen_put(screen, x, TEXT_Y + 1, cell_facing(TILE_ARROW, HUE_YELLOW, DOWN));
    screen_centre(screen, 16, HUE_GREY, "UP/DOWN PICKS A LETTER");
    screen_centre(screen, 17, HUE_GREY, "LEFT/RIGHT MOVES ALONG");
    draw_prompt(arcade, screen, 20, "TO SAVE");
}

const struct scene SCENE_EDIT_TEXT = {
    .name = "edit_text",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .draw = draw,
};
