/* The USB stick's page: its jobs, the wait for one, and how it went. */
#include "../view/page.h"
#include "set_up.h"

/* Longer than snake-kiosk-usb.service gives a job. */
enum { LONGEST_WAIT = SECONDS(270) };
enum { NAME_LETTERS = 32, SMALL_CAUSE_LETTERS = 90, DOTS = 3 };
enum { ROW_NO, ROW_YES, ANSWER_ROWS };

struct usb_page {
    enum step { CHOOSING_JOB, WAITING, CHOOSING_BACKUP, ASKING, TELLING } step;
    int job, backup, answer; /* the cursors */
    int mistake;             /* the one that is shown */
    int waited;              /* ticks */
};
SCENE_STATE_FITS(struct usb_page);

static const struct {
    const char *label, *help;
    enum usb_job job;
} JOBS[] = {
    {N_("Back up"), N_("Saves scores, settings and levels on a USB stick."), USB_BACK_UP},
    {N_("Restore"), N_("Puts a backup in place of what the cabinet has now."), USB_LIST_BACKUPS},
    {N_("Add levels"), N_("Copies the level files from a USB stick."), USB_ADD_LEVELS},
    {N_("Export scores and takings"), N_("Saves them for a spreadsheet, with past events."),
     USB_EXPORT},
    {N_("Save a fault report"), N_("Checks the cabinet, and saves what it finds."),
     USB_SAVE_REPORT},
    {N_("Back"), N_("Plug in a USB stick, and choose a job."), USB_NO_JOB},
};

static const char *const SUCCESSES[USB_JOB_COUNT] = {
    [USB_BACK_UP] = N_("Backed up"),
    [USB_RESTORE] = N_("Restored"),
    [USB_EXPORT] = N_("Exported"),
    [USB_SAVE_REPORT] = N_("Report saved"),
};

static const struct {
    const char *what, *cure;
} FAILURES[USB_OUTCOME_COUNT] = {
    [USB_NO_STICK] = {N_("No USB stick"), N_("Plug one in, and try again.")},
    [USB_SEVERAL_STICKS] = {N_("More than one USB stick"), N_("Leave one in, and try again.")},
    [USB_UNKNOWN_FORMAT] = {N_("Unknown format"), N_("Use a stick in FAT32 or exFAT.")},
    [USB_NO_DRIVER] = {N_("No driver for its format"), N_("Use a stick in FAT32.")},
    [USB_READ_ONLY] = {N_("The stick is read-only"), N_("Unlock it, or use another.")},
    [USB_FULL] = {N_("The stick is full"), N_("Make room on it, or use another.")},
    [USB_PULLED] = {N_("The stick was pulled out"),
                    N_("The cabinet is unchanged. Plug it in, and try again.")},
    [USB_STICK_FAILED] = {N_("The stick does not work"),
                          N_("Repair it on a computer, or use another.")},
    [USB_NO_BACKUP] = {N_("No backup on the stick"), N_("A backup must not be inside a folder.")},
    [USB_DAMAGED_BACKUP] = {N_("The backup is damaged"),
                            N_("The cabinet is unchanged. Try another backup.")},
    [USB_NEWER_BACKUP] = {N_("The backup is too new"), N_("Upgrade the game, and try again.")},
    [USB_NO_LEVELS] = {N_("No levels on the stick"),
                       /* Translators: keep the folder's name in English. */
                       N_("Put them in a folder named levels.")},
    [USB_CARD_FAILED] = {N_("The SD card failed"), N_("It may be full or worn. Try again.")},
    [USB_CUT_SHORT] = {N_("The job did not finish"), N_("Try again, or restart the cabinet.")},
};

static void enter(struct arcade *arcade)
{
    arcade->service.usb = (struct usb_answer){0};
}

void arcade_give_usb_answer(struct arcade *arcade, const struct usb_answer *answer)
{
    struct usb_page *state = scene_state(arcade);
    bool awaited = arcade->current.scene == &SCENE_USB && state->step == WAITING;
    /* A job that was killed cannot say which it was, and may have been a restore. */
    bool ends_restore = answer->job == USB_RESTORE || answer->job == USB_NO_JOB;
    health_take_answer(arcade, answer);
    if (answer->job == USB_CHECK_HEALTH)
        return;
    if (answer->outcome == USB_RESTARTING) {
        arcade->service.usb.outcome = USB_RESTARTING;
        return;
    }
    if (!awaited && !(ends_restore && arcade->current.scene == &SCENE_TITLE))
        return;
    if (!awaited)
        flow_enter(arcade, &SCENE_USB);
    bool done = answer->outcome == USB_DONE;
    if (done && answer->job == USB_RESTORE)
        set_up_end_offer(arcade);
    arcade->service.usb = *answer;
    *state = (struct usb_page){done && answer->job == USB_LIST_BACKUPS ? CHOOSING_BACKUP : TELLING,
                               .job = state->job};
    arcade_cue(arcade, done && !answer->refused && !answer->unsaved ? CUE_CHOOSE : CUE_REFUSE);
}

static void ask_for(struct arcade *arcade, struct usb_request request)
{
    struct usb_page *state = scene_state(arcade);
    arcade->requests.usb = request;
    arcade->service.usb.outcome = USB_DONE;
    state->step = WAITING;
    state->waited = 0;
}

/* The page stays while a job lasts, so that no restore can end somebody's game. */
static void tick(struct arcade *arcade)
{
    struct usb_page *state = scene_state(arcade);
    if (state->step != WAITING)
        return;
    arcade->current.idle = 0;
    if (++state->waited >= LONGEST_WAIT)
        arcade_give_usb_answer(arcade, &(struct usb_answer){.outcome = USB_CUT_SHORT});
}

static void press_job(struct arcade *arcade, const struct input *input)
{
    struct usb_page *state = scene_state(arcade);
    state->job = wrap_int(state->job + input_dy(input), COUNT_OF(JOBS));
    enum usb_job job = JOBS[state->job].job;
    if (input->action == ACTION_BACK || (input_accepts(input) && job == USB_NO_JOB))
        flow_send(arcade, FLOW_BACK);
    else if (input_accepts(input))
        ask_for(arcade, (struct usb_request){.job = job});
}

static void press_backup(struct arcade *arcade, const struct input *input)
{
    struct usb_page *state = scene_state(arcade);
    int count = arcade->service.usb.count;
    state->backup = wrap_int(state->backup + input_dy(input), count + 1);
    state->answer = ROW_NO;
    if (input->action == ACTION_BACK || (input_accepts(input) && state->backup == count))
        state->step = CHOOSING_JOB;
    else if (input_accepts(input))
        state->step = ASKING;
}

static void press_question(struct arcade *arcade, const struct input *input)
{
    struct usb_page *state = scene_state(arcade);
    state->answer = clamp_int(state->answer + input_dy(input), ROW_NO, ROW_YES);
    if (input_accepts(input) && state->answer == ROW_YES)
        ask_for(arcade,
                (struct usb_request){USB_RESTORE, arcade->service.usb.backups[state->backup].id});
    else if (input_accepts(input) || input->action == ACTION_BACK)
        state->step = CHOOSING_BACKUP;
}

static bool has_next_mistake(const struct arcade *arcade)
{
    const struct usb_page *state = scene_state_const(arcade);
    const struct usb_answer *answer = &arcade->service.usb;
    return answer->outcome == USB_DONE &&
           state->mistake + 1 < min_int(answer->refused, USB_MAX_MISTAKES);
}

/* After a restore's restart nobody has given the code, so the way on is the title. */
static void press_result(struct arcade *arcade, const struct input *input)
{
    struct usb_page *state = scene_state(arcade);
    if (!input_accepts(input) && input->action != ACTION_BACK)
        return;
    if (input_accepts(input) && has_next_mistake(arcade))
        state->mistake++;
    else if (arcade->service.trusted)
        state->step = CHOOSING_JOB;
    else
        flow_send(arcade, FLOW_RESET);
}

static void press_waiting(struct arcade *arcade, const struct input *input)
{
    if (input->action == ACTION_BACK)
        arcade_refuse(arcade, N_("Wait for the job to end"));
}

static void draw_jobs(const struct arcade *arcade, struct page *page)
{
    const struct usb_page *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    draw_label(screen, page_top(page, 2), ALIGN_CENTRE, HUE_CYAN,
               tr(screen, JOBS[state->job].help));
    struct list list = page_list(page, COUNT_OF(JOBS), state->job);
    for (int i = list.first; i < list.end; i++)
        draw_label(screen, draw_row(screen, list_row(&list, i), i == state->job), ALIGN_LEFT,
                   i == state->job ? HUE_WHITE : HUE_GREY, tr(screen, JOBS[i].label));
}

/* So that what follows, of about so many lines, stands in the middle of the room. */
static void keep_middle(struct page *page, int lines)
{
    if (!page->small)
        rect_cut_top(&page->room, max_int(page->room.height - lines * page->line, 0) / 2);
}

static void draw_waiting(const struct arcade *arcade, struct page *page)
{
    const struct usb_page *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    bool restarting = arcade->service.usb.outcome == USB_RESTARTING;
    keep_middle(page, 5);
    page_headline(page, HUE_YELLOW, tr(screen, "Working"));
    page_text(page, 2, HUE_WHITE,
              tr(screen, restarting ? N_("The game will restart.") : N_("Leave the stick in.")));
    page_text(page, 1, HUE_YELLOW,
              FORMAT("%.*s", 1 + 2 * (state->waited / (TICKS_PER_SECOND / 2) % DOTS), "* * *"));
}

static void draw_name(struct page *page, enum hue hue, const char *name)
{
    page_text(page, 1, hue, FORMAT("%.*s", CUT_TO(NAME_LETTERS, name)));
}

static void draw_backups(const struct arcade *arcade, struct page *page)
{
    const struct usb_page *state = scene_state_const(arcade);
    const struct usb_answer *found = &arcade->service.usb;
    struct screen *screen = page->screen;
    draw_label(screen, page_top(page, 2), ALIGN_CENTRE, HUE_CYAN,
               tr(screen, "Choose a backup. The newest is first."));
    struct list list = page_list(page, found->count + 1, state->backup);
    for (int i = list.first; i < list.end; i++)
        draw_option(screen, list_row(&list, i),
                    i < found->count ? FORMAT("%.*s", CUT_TO(NAME_LETTERS, found->backups[i].name))
                                     : tr(screen, "Back"),
                    i == state->backup);
}

static void draw_question(const struct arcade *arcade, struct page *page)
{
    const struct usb_page *state = scene_state_const(arcade);
    struct screen *screen = page->screen;
    draw_name(page, HUE_YELLOW, arcade->service.usb.backups[state->backup].name);
    page_text(page, 3, HUE_WHITE,
              tr(screen, "Replace the scores, settings, takings and levels with this backup?"));
    page_answers(page, N_("No"), N_("Yes"), state->answer);
}

static void draw_levels(const struct arcade *arcade, struct page *page)
{
    const struct usb_page *state = scene_state_const(arcade);
    const struct usb_answer *answer = &arcade->service.usb;
    const struct usb_mistake *mistake = &answer->mistakes[state->mistake];
    struct screen *screen = page->screen;
    page_text(page, 1, HUE_GREEN, TR_FORMAT(screen, "Levels added: %d", answer->count));
    if (answer->unchanged)
        page_text(page, 1, HUE_GREY, TR_FORMAT(screen, "Already there: %d", answer->unchanged));
    if (!answer->refused)
        return;
    page_text(page, 1, HUE_RED, TR_FORMAT(screen, "Not added: %d", answer->refused));
    page_gap(page);
    struct phrase file = phrase_of("%.*s", CUT_TO(NAME_LETTERS, mistake->file));
    page_text(page, 1, HUE_YELLOW,
              mistake->line ? TR_FORMAT(screen, "%s, line %d", file.text, mistake->line)
                            : file.text);
    draw_label(
        screen, page_top(page, min_int(page->room.height / page->line, 4)), ALIGN_CENTRE, HUE_WHITE,
        page->small ? FORMAT("%.*s", CUT_TO(SMALL_CAUSE_LETTERS, mistake->cause)) : mistake->cause);
}

static void draw_success(const struct usb_answer *answer, struct page *page)
{
    struct screen *screen = page->screen;
    page_headline(page, HUE_GREEN, tr(screen, SUCCESSES[answer->job]));
    draw_name(page, HUE_WHITE, answer->name);
    if (answer->job == USB_EXPORT)
        page_text(page, 1, HUE_GREY, TR_FORMAT(screen, "Files: %d", answer->count));
    if (answer->unsaved)
        page_text(page, 2, HUE_RED, tr(screen, "It lacks what the SD card could not save."));
}

static void draw_result(const struct arcade *arcade, struct page *page)
{
    const struct usb_answer *answer = &arcade->service.usb;
    struct screen *screen = page->screen;
    page_bottom_gap(page);
    page_bottom_option(page, tr(screen, has_next_mistake(arcade) ? N_("Next") : N_("Back")), 0);
    page_bottom_gap(page);
    if (answer->outcome != USB_NO_STICK && answer->outcome != USB_PULLED)
        /* Translators: on this page a stick is always a USB stick, and never the joystick. */
        page_bottom_text(page, 1, HUE_CYAN, tr(screen, "You can take the stick out."));
    keep_middle(page, answer->outcome == USB_DONE && answer->refused ? 9 : 5);
    if (answer->outcome != USB_DONE) {
        page_text(page, 2, HUE_RED, tr(screen, FAILURES[answer->outcome].what));
        page_text(page, 2, HUE_WHITE, tr(screen, FAILURES[answer->outcome].cure));
    } else if (answer->job == USB_ADD_LEVELS) {
        draw_levels(arcade, page);
    } else {
        draw_success(answer, page);
    }
}

static const struct {
    void (*press)(struct arcade *arcade, const struct input *input);
    void (*draw)(const struct arcade *arcade, struct page *page);
} STEPS[] = {
    [CHOOSING_JOB] = {press_job, draw_jobs},          [WAITING] = {press_waiting, draw_waiting},
    [CHOOSING_BACKUP] = {press_backup, draw_backups}, [ASKING] = {press_question, draw_question},
    [TELLING] = {press_result, draw_result},
};

static void press(struct arcade *arcade, const struct input *input)
{
    const struct usb_page *state = scene_state(arcade);
    STEPS[state->step].press(arcade, input);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct usb_page *state = scene_state_const(arcade);
    struct page page = state->step == ASKING
                           ? page_open(screen, tr(screen, "Are you sure?"), HUE_RED)
                           : page_open(screen, tr(screen, "USB stick"), HUE_ORANGE);
    if (state->step != WAITING)
        page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    STEPS[state->step].draw(arcade, &page);
}

const struct scene SCENE_USB = {
    .name = "usb",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
