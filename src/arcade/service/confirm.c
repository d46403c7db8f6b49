/* Questions with a no and a yes: "Are you sure?" before what cannot be undone, and "Keep this?"
 * after a risky change. The cursor starts on no, so a blind press does no harm. */
#include "../view/page.h"
#include "service.h"

enum { ROW_NO, ROW_YES, ROW_COUNT };
enum { TRIAL_TIME = SECONDS(10) };

struct answers {
    int cursor;
};
SCENE_STATE_FITS(struct answers);

static void draw_answers(const struct arcade *arcade, struct page *page, const char *no,
                         const char *yes)
{
    const struct answers *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    page_note(page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    page_answers(page, no, yes, state->cursor);
}

/* Moves the cursor. True once the owner has answered. */
static bool is_answer(struct arcade *arcade, const struct input *input, bool *yes)
{
    struct answers *state = scene_state(arcade);
    state->cursor = clamp_int(state->cursor + input_dy(input), 0, ROW_COUNT - 1);
    *yes = input_accepts(input) && state->cursor == ROW_YES;
    return input_accepts(input) || input->action == ACTION_BACK;
}

void service_ask(struct arcade *arcade, const char *text, void (*yes)(struct arcade *arcade))
{
    arcade->service.question.text = phrase_of("%s", text);
    arcade->service.question.yes = yes;
    flow_send(arcade, FLOW_ASK);
}

static void press_question(struct arcade *arcade, const struct input *input)
{
    bool yes;
    if (!is_answer(arcade, input, &yes))
        return;
    flow_send(arcade, FLOW_DONE);
    if (yes)
        arcade->service.question.yes(arcade);
}

static void draw_question(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, "Are you sure?"), HUE_RED);
    page_text(&page, 4, HUE_WHITE, arcade->service.question.text.text);
    draw_answers(arcade, &page, N_("No"), N_("Yes"));
}

const struct scene SCENE_QUESTION = {
    .name = "question",
    .idle_timeout = SECONDS(20),
    .repeats = true,
    .service = true,
    .press = press_question,
    .draw = draw_question,
};

static void end_trial(struct arcade *arcade, bool keep)
{
    service_end_trial(arcade, keep);
    flow_send(arcade, FLOW_DONE);
}

static void press_keep(struct arcade *arcade, const struct input *input)
{
    bool keep;
    if (is_answer(arcade, input, &keep))
        end_trial(arcade, keep);
}

/* Without an answer the change is undone. */
static void tick_keep(struct arcade *arcade)
{
    if (arcade->current.age >= TRIAL_TIME)
        end_trial(arcade, false);
}

static void draw_trial(const struct arcade *arcade, struct screen *screen, bool of_setting)
{
    enum setting_id id = arcade->service.setting;
    struct page page = page_open(screen, tr(screen, "Keep this?"), HUE_YELLOW);
    if (of_setting) {
        page_text(&page, 1, HUE_GREY, tr(screen, SETTINGS[id].label));
        draw_spinner(screen, page_narrow(&page, page_top(&page, 1)), service_value(arcade, id).text,
                     true);
    }
    page_text(&page, 2, HUE_CYAN,
              TR_FORMAT(screen, "Undoing it in %d",
                        1 + (TRIAL_TIME - 1 - arcade->current.age) / TICKS_PER_SECOND));
    draw_answers(arcade, &page, N_("Undo"), N_("Keep"));
}

static void draw_keep(const struct arcade *arcade, struct screen *screen)
{
    draw_trial(arcade, screen, false);
}

const struct scene SCENE_KEEP_MARGINS = {
    .name = "keep",
    .service = true,
    .press = press_keep,
    .tick = tick_keep,
    .draw = draw_keep,
};

/* Left and right try the setting's other values. */
static void press_keep_setting(struct arcade *arcade, const struct input *input)
{
    if (input_dx(input)) {
        service_step(arcade, arcade->service.setting, input_dx(input));
        arcade->current.age = 0;
    }
    press_keep(arcade, input);
}

static void draw_keep_setting(const struct arcade *arcade, struct screen *screen)
{
    draw_trial(arcade, screen, true);
}

const struct scene SCENE_KEEP_SETTING = {
    .name = "keep",
    .service = true,
    .press = press_keep_setting,
    .tick = tick_keep,
    .draw = draw_keep_setting,
};
