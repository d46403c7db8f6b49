/* The stick code: entering it, and setting a new one, which is entered twice. */
#include <string.h>

#include "../view/page.h"
#include "set_up.h"

enum { TRIES = 3, LOCK_OUT_TIME = SECONDS(60), CODE_TIMEOUT = SECONDS(20) };

struct code_entry {
    char moves[CODE_LONGEST + 2];
    bool again; /* a new code is being repeated */
    char first[CODE_LONGEST + 2];
};
SCENE_STATE_FITS(struct code_entry);

/* False for a button. */
static bool take_move(struct code_entry *entry, const struct input *input)
{
    size_t length = strlen(entry->moves);
    if (action_is_direction(input->action) && length + 1 < sizeof entry->moves) {
        entry->moves[length] = DIRECTION_LETTERS[input->action];
        entry->moves[length + 1] = '\0';
    }
    return action_is_direction(input->action);
}

static void check(struct arcade *arcade, const char *moves)
{
    struct service *service = &arcade->service;
    bool locked_out = service->locked_out_ticks > 0;
    if (locked_out || strcmp(moves, settings_text(&arcade->records.settings, SETTING_CODE)) != 0) {
        if (!locked_out && ++service->wrong_codes == TRIES) {
            service->wrong_codes = 0;
            service->locked_out_ticks = LOCK_OUT_TIME;
        }
        flow_send(arcade, FLOW_BACK);
        arcade_refuse(arcade, locked_out ? N_("Wait a minute, then try again") : N_("Wrong code"));
        return;
    }
    service->wrong_codes = 0;
    service->trusted = true;
    service->remap_button.down = false; /* it was let go to enter the code */
    flow_send(arcade, FLOW_DONE);
}

static void press_code(struct arcade *arcade, const struct input *input)
{
    struct code_entry *entry = scene_state(arcade);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (!take_move(entry, input))
        check(arcade, entry->moves);
}

static void draw_entry(const struct arcade *arcade, struct screen *screen, const char *request)
{
    const struct code_entry *entry = scene_state_const(arcade);
    int length = (int)strlen(entry->moves);
    struct page page = page_open(screen, tr(screen, "Stick code"), HUE_ORANGE);
    page_text(&page, 3, HUE_WHITE, tr(screen, request));
    page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s when done"));
    int pitch = page.room.width / (CODE_LONGEST + 1);
    struct rect row = rect_centred(page.room, length * pitch, page.line);
    for (int i = 0; i < length; i++)
        screen_sprite(screen, icon_box(screen, rect_cut_left(&row, pitch)), SPRITE_PIP, 0,
                      HUE_YELLOW);
}

static void draw_code(const struct arcade *arcade, struct screen *screen)
{
    draw_entry(arcade, screen, N_("Enter the code with the stick."));
}

/* These two differ only in where they lead. */
const struct scene SCENE_SERVICE_CODE = {
    .name = "code",
    .idle_timeout = CODE_TIMEOUT,
    .service = true,
    .press = press_code,
    .draw = draw_code,
};

const struct scene SCENE_REMAP_CODE = {
    .name = "code",
    .idle_timeout = CODE_TIMEOUT,
    .service = true,
    .press = press_code,
    .draw = draw_code,
};

static void take_new_code(struct arcade *arcade, struct code_entry *entry)
{
    size_t length = strlen(entry->moves);
    entry->again = length == 0 || (length >= CODE_SHORTEST && length <= CODE_LONGEST);
    if (!entry->again)
        arcade_refuse(arcade, N_("Use 4 to 12 moves"));
    memcpy(entry->first, entry->moves, sizeof entry->first);
    entry->moves[0] = '\0';
    arcade->current.age = 0;
}

static void take_repeated_code(struct arcade *arcade, const struct code_entry *entry)
{
    if (strcmp(entry->first, entry->moves) != 0) {
        arcade_refuse(arcade, N_("Not the same: nothing changed"));
    } else {
        service_set(arcade, SETTING_CODE, entry->moves);
        if (service_has_code(arcade)) {
            arcade->service.trusted = true;
            set_up_end_offer(arcade);
        }
    }
    flow_send(arcade, FLOW_DONE);
}

static void press_new_code(struct arcade *arcade, const struct input *input)
{
    struct code_entry *entry = scene_state(arcade);
    if (take_move(entry, input))
        return;
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_DONE);
    else if (entry->again)
        take_repeated_code(arcade, entry);
    else
        take_new_code(arcade, entry);
}

static void draw_new_code(const struct arcade *arcade, struct screen *screen)
{
    const struct code_entry *entry = scene_state_const(arcade);
    draw_entry(arcade, screen,
               entry->again
                   ? N_("Now the same again.")
                   : N_("Move the stick 4 to 12 times. No moves at all takes the code away."));
}

const struct scene SCENE_NEW_CODE = {
    .name = "code",
    .idle_timeout = CODE_TIMEOUT,
    .service = true,
    .press = press_new_code,
    .draw = draw_new_code,
};
