/* Starts the arcade, ticks and draws the current scene, and does what is the same in all scenes. */
#include "internal.h"

#include "flow.h"
#include "match_control.h"
#include "scenes/scene.h"
#include "service/set_up.h"
#include "takeover.h"
#include "view/widgets.h"

enum { NOTICE_TICKS = SECONDS(2), PRELOAD_FROM = 48, PRELOAD_UNTIL = 88 };

size_t arcade_size(void)
{
    return sizeof(struct arcade);
}

void arcade_init(struct arcade *arcade, struct host host, uint32_t seed)
{
    arcade->host = host;
    arcade->host.keyboard |= host.terminal;
    arcade->requests = (struct requests){0};
    arcade->save_state = SAVE_DONE;
    arcade->today = NO_DAY;
    arcade->last_score = 0;
    arcade->random = random_seeded(seed);
    arcade->current = (struct current_scene){0};
    arcade->controls = (struct controls){0};
    arcade->takeover = (struct takeover){0};
    arcade->notice = (struct notice){0};
    arcade->choice =
        (struct choice){.mode = MODE_CLASSIC, .speed = SPEED_NORMAL, .strength = BOT_RIVAL_NORMAL};
    arcade->browser = (struct score_browser){0};
    arcade->service = (struct service){.contest = contest_default()};
    arcade->web_address = (struct web_address){.state = WEB_NO_SERVER};
    arcade->podium_is_due = false;
    scores_init(&arcade->ended_event);
    arcade->custom_levels.count = 0;
    arcade_reset_mistakes(arcade);
    records_init(&arcade->records);
    match_init(&arcade->match);
    playback_init(&arcade->playback);
    flow_send(arcade, FLOW_RESET);
}

struct records *arcade_records(struct arcade *arcade)
{
    return &arcade->records;
}

struct custom_levels *arcade_custom_levels(struct arcade *arcade)
{
    return &arcade->custom_levels;
}

struct mistakes *arcade_reset_mistakes(struct arcade *arcade)
{
    arcade->mistakes.count = 0;
    arcade->played_since_mistakes = false;
    return &arcade->mistakes;
}

struct mistakes *arcade_mistakes(struct arcade *arcade)
{
    return &arcade->mistakes;
}

void arcade_set_save_state(struct arcade *arcade, enum save_state state)
{
    arcade->save_state = state;
}

void arcade_set_day(struct arcade *arcade, int day)
{
    arcade->today = day;
}

struct requests arcade_take_requests(struct arcade *arcade)
{
    struct requests requests = arcade->requests;
    arcade->requests = (struct requests){0};
    return requests;
}

struct span arcade_recording(const struct arcade *arcade)
{
    return (struct span){arcade->match.recorder.text, arcade->match.recorder.length};
}

int arcade_score(const struct arcade *arcade)
{
    return arcade->match.choice.people ? match_score(&arcade->match) : arcade->last_score;
}

enum direction arcade_heading(const struct arcade *arcade)
{
    return arcade->match.game.snakes[0].heading;
}

void arcade_refuse(struct arcade *arcade, const char *text)
{
    arcade->notice = (struct notice){text, NOTICE_TICKS, .refusal = true};
    arcade->requests.cues = (arcade->requests.cues & ~(1U << CUE_CHOOSE)) | 1U << CUE_REFUSE;
}

void arcade_announce(struct arcade *arcade, const char *text)
{
    arcade->notice = (struct notice){text, NOTICE_TICKS, .refusal = false};
}

void arcade_count_boot(struct arcade *arcade)
{
    set_up_note_start(arcade);
    audits_add_boot(&arcade->records.audits);
    arcade_save(arcade, RECORD_AUDITS);
}

void arcade_count_stop(struct arcade *arcade)
{
    arcade->records.audits.running = 0;
    arcade_save(arcade, RECORD_AUDITS);
}

bool arcade_is_running(const struct arcade *arcade)
{
    return arcade->current.scene->running;
}

const char *arcade_scene_name(const struct arcade *arcade)
{
    return arcade->current.scene->name;
}

void arcade_interrupt(struct arcade *arcade)
{
    if (arcade->current.scene->running)
        flow_send(arcade, FLOW_PAUSE);
}

void arcade_stall(struct arcade *arcade)
{
    if (arcade->current.scene != &SCENE_COUNTDOWN)
        arcade_interrupt(arcade);
}

void arcade_finish(struct arcade *arcade)
{
    if (arcade->current.scene->in_match && !arcade->match.progress.finished)
        arcade_end_match(arcade);
    flow_send(arcade, FLOW_RESET);
}

bool arcade_is_unattended_for(const struct arcade *arcade, enum setting_id minutes)
{
    int limit = arcade_setting(arcade, minutes);
    return limit > 0 && arcade->controls.unattended / SECONDS(60) >= limit &&
           !arcade->host.keyboard &&
           (arcade->current.scene->attract || arcade->current.scene == &SCENE_TITLE);
}

bool arcade_is_asleep(const struct arcade *arcade)
{
    return arcade->current.scene == &SCENE_SLEEP;
}

static void show_due_podium(struct arcade *arcade)
{
    if (!arcade->podium_is_due || arcade->current.scene->in_match)
        return;
    arcade->podium_is_due = false;
    arcade->controls.unattended = 0;
    arcade->podium = arcade->records.podium;
    if (arcade->podium.players > 0)
        flow_send(arcade, FLOW_PODIUM);
}

void arcade_show_podium(struct arcade *arcade)
{
    arcade->podium_is_due = true;
    show_due_podium(arcade);
}

void arcade_tick(struct arcade *arcade)
{
    int *const counters[] = {&arcade->current.age,           &arcade->current.idle,
                             &arcade->controls.since_button, &arcade->controls.unattended,
                             &arcade->current.hold.ticks,    &arcade->current.earlier_hold.ticks};
    for (int i = 0; i < COUNT_OF(counters); i++)
        *counters[i] = add_capped(*counters[i], 1);
    arcade->controls.new_pad_ticks -=
        arcade->controls.new_pad_ticks > 0 && arcade->current.scene == &SCENE_TITLE;
    arcade->notice.ticks -= arcade->notice.ticks > 0;
    arcade->service.locked_out_ticks -= arcade->service.locked_out_ticks > 0;
    arcade->service.first_code_ticks -= arcade->service.first_code_ticks > 0;
    controls_repeat(arcade);
    takeover_tick(arcade);
    show_due_podium(arcade);
    if (arcade_is_unattended_for(arcade, SETTING_BLANK_AFTER) && !arcade_is_asleep(arcade)) {
        arcade->service.first_code_ticks = 0; /* no tick would count them down */
        flow_send(arcade, FLOW_SLEEP);
    }

    const struct scene *scene = arcade->current.scene;
    if (scene->idle_timeout && arcade->current.idle >= scene->idle_timeout) {
        if (scene->on_timeout)
            scene->on_timeout(arcade);
        else
            flow_send(arcade, FLOW_TIMEOUT);
    } else if (scene->tick) {
        scene->tick(arcade);
    }
}

void arcade_draw(const struct arcade *arcade, struct screen *screen)
{
    screen->lighting =
        (struct lighting){.high_contrast = arcade_setting(arcade, SETTING_CONTRAST),
                          .dimmed = arcade_is_unattended_for(arcade, SETTING_DIM_AFTER)};
    screen->language = arcade_language(arcade);
    screen->touch = arcade_is_touch_only(arcade);
    screen_clear(screen);
    if (viewport_is_too_small(screen->viewport)) {
        draw_label(screen, screen_bounds(screen), ALIGN_CENTRE, HUE_WHITE,
                   TR_FORMAT(screen, "Too small: Snake needs %d × %d", MIN_VIEWPORT, MIN_VIEWPORT));
        return;
    }
    arcade->current.scene->draw(arcade, screen);
    if (arcade->current.scene->preloads_next && arcade->current.age >= PRELOAD_FROM &&
        arcade->current.age < PRELOAD_UNTIL) {
        screen->preloading = true;
        flow_next_scene(arcade, FLOW_DONE)->draw(arcade, screen);
        screen->preloading = false;
    }
    draw_banner(arcade, screen,
                arcade->current.scene->uses_top_row || arcade->current.scene->in_match);
}

static enum tune tune_of_play(const struct match *match)
{
    const struct rules *rules = &match->game.rules;
    if (match->choice.mode == MODE_KIDS)
        return TUNE_KIDS;
    if (rules->goal_hits > 0)
        return TUNE_BOSS;
    return rules->waves ? TUNE_ARCADE : (enum tune)(TUNE_GARDEN + rules->world);
}

enum tune arcade_tune(const struct arcade *arcade)
{
    const struct scene *scene = arcade->current.scene;
    bool idle = scene->attract ||
                (scene == &SCENE_TITLE && arcade->controls.unattended > arcade->current.age);
    if (scene->service)
        return arcade->service.tune;
    if (!arcade_setting(arcade, SETTING_MUSIC) ||
        arcade_is_unattended_for(arcade, SETTING_DIM_AFTER) || arcade_is_asleep(arcade))
        return TUNE_NONE;
    if (scene == &SCENE_PRIZE_GIVING && prize_giving_is_in_suspense(arcade))
        return TUNE_NONE;
    if (scene == &SCENE_PLAY)
        return tune_of_play(&arcade->match);
    if (scene->in_match)
        return scene == &SCENE_ENDING || scene == &SCENE_CELEBRATION || scene == &SCENE_PODIUM
                   ? TUNE_TITLE
                   : TUNE_NONE;
    return idle && !arcade_setting(arcade, SETTING_ATTRACT_SOUND) ? TUNE_NONE : TUNE_TITLE;
}

int arcade_intensity(const struct arcade *arcade)
{
    enum { HURRY_TICKS = SECONDS(10) };
    const struct game *game = &arcade->match.game;
    enum tune tune = arcade_tune(arcade);
    if (arcade->current.scene->service) /* so that the sound test plays every voice */
        return tune == TUNE_ARCADE || tune == TUNE_BOSS ? ALL_VOICES_INTENSITY : 0;
    if (tune == TUNE_BOSS)
        return game_boss_is_angry(game) ? ALL_VOICES_INTENSITY : 0;
    if (tune != TUNE_ARCADE)
        return 0;
    if (game->rules.time_limit && game_ticks_left(game) <= HURRY_TICKS)
        return MAX_INTENSITY;
    return min_int(game->wave, MAX_INTENSITY - 1);
}

bool arcade_seats_several(const struct arcade *arcade)
{
    /* One who is left alone in a later seat still steers with that seat's keys. */
    unsigned people = arcade->match.choice.people;
    bool has_guest = people & ~(1U << arcade->match.choice.host_seat);
    return arcade->current.scene == &SCENE_JOIN ||
           (arcade->current.scene->in_match && arcade->match.players > 1 && has_guest);
}
