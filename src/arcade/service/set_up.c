/* The set-up's steps. The language and the rotation are on trial until the button is pressed, so
 * leaving or waiting undoes them. */
#include "set_up.h"

#include "../view/page.h"
#include "../view/snakes.h"

enum step {
    STEP_LANGUAGE,
    STEP_UPRIGHT,
    STEP_SOUND,
    STEP_PAYMENT,
    STEP_PRICE,
    STEP_CODE,
    STEP_NO_CODE,
    STEP_DONE,
    STEP_COUNT
};
enum { PART_COUNT = 5, MOST_SETTINGS = 3 };
enum { ROW_FREE_PLAY, ROW_COINS };
enum { ROW_SET_CODE, ROW_NO_CODE };

static const struct step_info {
    const char *title, *text;
    int part; /* how many apples the snake at the top has eaten */
    enum step before;
    int rows; /* the first are its settings */
    int setting_count;
    enum setting_id settings[MOST_SETTINGS];
} STEPS[STEP_COUNT] = {
    [STEP_LANGUAGE] = {N_("Language"), .rows = LANGUAGE_COUNT + 1},
    [STEP_UPRIGHT] = {N_("Which way is up?"), N_("Move the stick until the snake is upright."), 1,
                      STEP_LANGUAGE, .rows = 1},
    [STEP_SOUND] = {N_("Sound"),
                    N_("No music? Try another sound card."),
                    2,
                    STEP_UPRIGHT,
                    .rows = 3,
                    2,
                    {SETTING_VOLUME, SETTING_SOUND_CARD}},
    [STEP_PAYMENT] = {N_("Coins"), N_("Do players pay?"), 3, STEP_SOUND, .rows = 2},
    [STEP_PRICE] = {N_("Coins"),
                    N_("What does a game cost?"),
                    3,
                    STEP_PAYMENT,
                    .rows = 4,
                    3,
                    {SETTING_CURRENCY, SETTING_COIN_VALUE, SETTING_COINS}},
    [STEP_CODE] = {N_("Stick code"), N_("A secret code keeps players out of the service menu."), 4,
                   STEP_PAYMENT, .rows = 2},
    [STEP_NO_CODE] = {N_("Are you sure?"), N_("Without a code, your takings are not safe."), 4,
                      STEP_CODE, .rows = 2},
    [STEP_DONE] = {N_("Ready to play"),
                   N_("For the service menu, hold the stick down and a button on the title."),
                   PART_COUNT, STEP_CODE, .rows = 1},
};

struct set_up_page {
    int cursor;
};
SCENE_STATE_FITS(struct set_up_page);

static enum step step_of(const struct arcade *arcade)
{
    return (enum step)arcade->service.set_up.step;
}

static bool takes_coins(const struct arcade *arcade)
{
    return arcade_setting(arcade, SETTING_COINS) > 0;
}

static void go_to(struct arcade *arcade, enum step step)
{
    arcade->service.set_up.step = (int)step;
    flow_enter(arcade, &SCENE_SET_UP);
}

void set_up_begin(struct arcade *arcade)
{
    arcade->service.set_up =
        (struct set_up){.running = true, .from_menu = arcade->current.scene->service};
    go_to(arcade, STEP_LANGUAGE);
}

static void leave(struct arcade *arcade)
{
    service_end_trial(arcade, false);
    arcade->service.set_up.running = false;
    flow_send(arcade, arcade->service.set_up.from_menu ? FLOW_BACK : FLOW_RESET);
}

/* The cursor starts where the button alone changes nothing, except that it asks for a code. */
static int first_row(const struct arcade *arcade)
{
    switch (step_of(arcade)) {
    case STEP_LANGUAGE:
        return (int)arcade_language(arcade);
    case STEP_PAYMENT:
        return takes_coins(arcade) ? ROW_COINS : ROW_FREE_PLAY;
    case STEP_CODE:
        return service_has_code(arcade) ? ROW_NO_CODE : ROW_SET_CODE;
    default:
        return STEPS[step_of(arcade)].setting_count;
    }
}

static void enter(struct arcade *arcade)
{
    struct set_up_page *state = scene_state(arcade);
    struct set_up *set_up = &arcade->service.set_up;
    if (set_up->asked_for_code && service_has_code(arcade))
        set_up->step = STEP_DONE;
    set_up->asked_for_code = false;
    state->cursor = first_row(arcade);
    arcade->service.tune = step_of(arcade) == STEP_SOUND ? TUNE_TITLE : TUNE_NONE;
    if (step_of(arcade) == STEP_DONE) {
        set_up_end_offer(arcade);
        arcade_cue(arcade, CUE_CLEAR);
    }
}

static void choose_payment(struct arcade *arcade, bool coins)
{
    if (coins != takes_coins(arcade))
        service_set(arcade, SETTING_COINS, coins ? "1" : "0");
    go_to(arcade, coins ? STEP_PRICE : STEP_CODE);
}

static void choose_code(struct arcade *arcade, bool wanted)
{
    bool insists = step_of(arcade) == STEP_CODE && takes_coins(arcade) && !service_has_code(arcade);
    arcade->service.set_up.asked_for_code = wanted;
    if (wanted)
        flow_send(arcade, FLOW_NEW_CODE);
    else
        go_to(arcade, insists ? STEP_NO_CODE : STEP_DONE);
}

static void choose(struct arcade *arcade, int row)
{
    enum step step = step_of(arcade);
    if (step == STEP_DONE || (step == STEP_LANGUAGE && row == LANGUAGE_COUNT)) {
        set_up_end_offer(arcade);
        leave(arcade);
    } else if (step == STEP_PAYMENT) {
        choose_payment(arcade, row == ROW_COINS);
    } else if (step == STEP_PRICE && !coin_switches_are_chosen(&arcade->records.coin_switches)) {
        arcade->service.set_up.step = STEP_CODE; /* to come back to */
        flow_enter(arcade, &SCENE_COIN_SWITCH);
    } else if (step == STEP_CODE || step == STEP_NO_CODE) {
        choose_code(arcade, row == ROW_SET_CODE);
    } else {
        service_end_trial(arcade, true);
        go_to(arcade, step + 1);
    }
}

static void go_back(struct arcade *arcade)
{
    service_end_trial(arcade, false);
    if (step_of(arcade) == STEP_LANGUAGE)
        leave(arcade);
    else
        go_to(arcade, STEPS[step_of(arcade)].before);
}

static void move(struct arcade *arcade, const struct input *input)
{
    struct set_up_page *state = scene_state(arcade);
    const struct step_info *info = &STEPS[step_of(arcade)];
    state->cursor = wrap_int(state->cursor + input_dy(input), info->rows);
    if (step_of(arcade) == STEP_LANGUAGE && state->cursor < LANGUAGE_COUNT) {
        service_try(arcade, SETTING_LANGUAGE,
                    SETTINGS[SETTING_LANGUAGE].range.words[state->cursor]);
    } else if (step_of(arcade) == STEP_UPRIGHT) {
        /* A swipe's direction turns with the picture, so every swipe turns it the same way. */
        service_step(arcade, SETTING_ROTATION, input_dx(input) < 0 && !input->raw.touch ? -1 : 1);
    } else if (state->cursor < info->setting_count && input_dx(input)) {
        service_step(arcade, info->settings[state->cursor], input_dx(input));
    }
}

static void press(struct arcade *arcade, const struct input *input)
{
    const struct set_up_page *state = scene_state(arcade);
    bool moves = action_is_direction(input->action);
    /* No button has left the title, so a lone one may not yet be known as the one that confirms. */
    bool accepts = !moves && (controls_adopt_button(arcade, &input->raw) || input_accepts(input));
    arcade_cue(arcade, moves ? CUE_CURSOR : accepts ? CUE_CHOOSE : CUE_BACK);
    if (moves)
        move(arcade, input);
    else if (accepts && state->cursor >= STEPS[step_of(arcade)].setting_count)
        choose(arcade, state->cursor);
    else if (!accepts && input->action == ACTION_BACK)
        go_back(arcade);
}

static const char *label_of(const struct arcade *arcade, const struct screen *screen, int row)
{
    switch (step_of(arcade)) {
    case STEP_LANGUAGE:
        return row < LANGUAGE_COUNT ? LANGUAGE_NAMES[row] : tr(screen, "Skip the set-up");
    case STEP_PAYMENT:
        return tr(screen, row == ROW_COINS ? "Coins" : "Free play");
    case STEP_CODE:
    case STEP_NO_CODE:
        return tr(screen, row == ROW_SET_CODE        ? "Set a code"
                          : service_has_code(arcade) ? "Next"
                                                     : "No code");
    default:
        return tr(screen, "Next");
    }
}

static void draw_rows(const struct arcade *arcade, struct page *page)
{
    const struct set_up_page *state = scene_state_const(arcade);
    const struct step_info *info = &STEPS[step_of(arcade)];
    struct screen *screen = page->screen;
    struct list list = page_list(page, info->rows, state->cursor);
    for (int row = list.first; row < list.end; row++) {
        struct rect box = list_row(&list, row);
        if (row < info->setting_count)
            draw_spinner(screen, box,
                         FORMAT("%s: %s", tr(screen, SETTINGS[info->settings[row]].label),
                                service_value(arcade, info->settings[row]).text),
                         row == state->cursor);
        else
            draw_option(screen, page_narrow(page, box), label_of(arcade, screen, row),
                        row == state->cursor);
    }
}

/* A snake that eats its way through an apple for each part. */
static void draw_progress(struct page *page, int part)
{
    struct screen *screen = page->screen;
    int width = is_terminal(screen) ? 2 : screen_across(screen, page->line);
    struct rect row = rect_centred(page_top(page, 1), (2 * PART_COUNT + 2) * width, page->line);
    struct snake_path snake = {{row.x, row.y, width, row.height},
                               "R",
                               2 * part + 2,
                               .travelled = 16 * (2 * part + 1),
                               .face = FACE_CALM};
    for (int apple = part + 1; apple <= PART_COUNT; apple++)
        screen_sprite(screen, rect_moved(snake.start, (2 * apple + 1) * width, 0), SPRITE_APPLE, 0,
                      HUE_RED);
    draw_snake_path(screen, &snake);
    page_gap(page);
}

static void draw_up_arrow(struct page *page)
{
    struct rect top = rect_cut_top(&page->room, page->room.height / 4);
    screen_sprite(page->screen,
                  rect_centred(top, screen_across(page->screen, top.height), top.height),
                  SPRITE_ARROW, UP, HUE_YELLOW);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    enum step step = step_of(arcade);
    const struct step_info *info = &STEPS[step];
    struct page page =
        page_open(screen, tr(screen, info->title), step == STEP_NO_CODE ? HUE_RED : HUE_GREEN);
    if (!page.small)
        draw_progress(&page, info->part);
    if (info->text)
        page_text(&page, step == STEP_DONE ? 3 : 2, HUE_WHITE, tr(screen, info->text));
    page_hint(&page, tr(screen, info->setting_count ? "Left/right changes it" : "Set-up"));
    if (info->rows == 1) {
        page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s to go on"));
        if (step == STEP_UPRIGHT)
            draw_up_arrow(&page);
        draw_mascot_in(screen, page.room);
    } else {
        page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
        draw_rows(arcade, &page);
    }
}

const struct scene SCENE_SET_UP = {
    .name = "set_up",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
