#include "tour.h"

#include <string.h>

#include "attract_tour.h"
#include "coin_tour.h"
#include "contest_tour.h"
#include "leaderboard_tour.h"
#include "mistake_tour.h"
#include "pairing_tour.h"
#include "party_tour.h"
#include "rig.h"
#include "set_up_tour.h"
#include "snake/game/mode.h"
#include "stage_tour.h"
#include "usb_tour.h"

static struct bot_driver solo;

static void title(struct arcade *arcade)
{
    rig_wait(arcade, 200);
}

static void new_pad(struct arcade *arcade)
{
    rig_plug_pad(arcade, 1, "usb-2");
    title(arcade);
}

static void menu(struct arcade *arcade)
{
    rig_set(arcade, SETTING_FIRST_MODE, "arcade");
    rig_type(arcade, "c");
}

static void countdown(struct arcade *arcade)
{
    rig_type(arcade, "cc");
}

static void classic(struct arcade *arcade)
{
    rig_start(arcade, MODE_CLASSIC);
    rig_eat(arcade, 24);
    rig_wait(arcade, 3);
}

static void arcade_until(struct arcade *arcade, int wave, int steps)
{
    const struct game *game = &arcade->match.game;
    rig_start(arcade, MODE_ARCADE);
    while (rig_in(arcade, "play") && (game->wave < wave || game->wave_age < steps))
        rig_solo_play(arcade, &solo, 1);
}

static void arcade_early(struct arcade *arcade)
{
    arcade_until(arcade, 2, 30);
}

static void arcade_late(struct arcade *arcade)
{
    arcade_until(arcade, 10, 40);
}

static void kids(struct arcade *arcade)
{
    rig_start(arcade, MODE_KIDS);
    rig_solo_play(arcade, &solo, SECONDS(8));
}

static void strict(struct arcade *arcade)
{
    rig_start(arcade, MODE_STRICT);
    rig_eat(arcade, 8);
}

static void paused(struct arcade *arcade)
{
    classic(arcade);
    rig_type(arcade, "s");
}

static void pad_lost(struct arcade *arcade)
{
    classic(arcade);
    arcade_unplug(arcade, 0);
}

static void over(struct arcade *arcade)
{
    classic(arcade);
    rig_await(arcade, "over", SECONDS(10));
    rig_type(arcade, "..");
}

static void initials(struct arcade *arcade)
{
    over(arcade);
    rig_type(arcade, "c.DDDDDDDDcUUUUU");
}

static void scores(struct arcade *arcade)
{
    initials(arcade);
    rig_type(arcade, "ccc");
}

static void wizard(struct arcade *arcade)
{
    rig_send(arcade, 0, ACTION_CONFIRM, true);
    rig_wait(arcade, SECONDS(5));
    rig_send(arcade, 0, ACTION_CONFIRM, false);
    rig_type(arcade, "UDLRcc");
}

static void celebration(struct arcade *arcade)
{
    rig_start(arcade, MODE_KIDS);
    rig_eat(arcade, 3);
    rig_end_round(arcade, OUTCOME_WON);
    rig_type(arcade, "....");
}

static void takeover(struct arcade *arcade)
{
    paused(arcade);
    rig_plug_pad(arcade, 1, "usb-2");
    rig_type(arcade, "....");
    rig_tap(arcade, 1, ACTION_CONFIRM);
}

static void last_initials(struct arcade *arcade)
{
    over(arcade);
    rig_type(arcade, "c.");
}

static void time_attack(struct arcade *arcade)
{
    rig_start(arcade, MODE_TIME_ATTACK);
    rig_eat(arcade, 10);
    rig_wait(arcade, 6);
}

static void remix_menu(struct arcade *arcade)
{
    rig_choose(arcade, MODE_REMIX);
    rig_type(arcade, "DcDRcDLcDDDRc");
}

static void remix_of(struct arcade *arcade, const char *picks, int apples)
{
    rig_choose(arcade, MODE_REMIX);
    rig_type(arcade, picks);
    rig_await(arcade, "play", SECONDS(10));
    rig_eat(arcade, apples);
    rig_wait(arcade, 4);
}

static void remix(struct arcade *arcade)
{
    remix_of(arcade, "DcRcDcDLcDDRcDcs", 11);
}

static void darkness(struct arcade *arcade)
{
    remix_of(arcade, "DDDDcs", 6);
}

static void custom_levels(struct arcade *arcade)
{
    custom_levels_add(&arcade->custom_levels, span_of("Grandma's garden"), stage_text(1));
    custom_levels_add(&arcade->custom_levels, span_of("Café corner"), stage_text(2));
    scores_add(&arcade->records.scores,
               (struct score){.mode = MODE_CUSTOM,
                              .speed = SPEED_NORMAL,
                              .points = 420,
                              .initials = "NAN",
                              .variant = arcade->custom_levels.levels[0].id});
    rig_choose(arcade, MODE_CUSTOM);
}

static void watch(struct arcade *arcade)
{
    over(arcade);
    arcade_watch(arcade, (struct span){arcade->match.recorder.text, arcade->match.recorder.length},
                 SECONDS(30));
}

/* Two games, the second of which races the first. */
static void race(struct arcade *arcade, enum mode_id mode, int seconds)
{
    static char best[REPLAY_MAX_BYTES];
    rig_start(arcade, mode);
    rig_autoplay(arcade, SECONDS(20), 1);
    arcade_finish(arcade);
    struct span body = arcade_recording(arcade);
    body.at = memcpy(best, body.at, body.length);
    rig_start(arcade, mode);
    arcade_give_replay(arcade, arcade->requests.fetch_replay, body);
    rig_type(arcade, "U.");
    rig_autoplay(arcade, SECONDS(seconds), 2);
}

static void daily(struct arcade *arcade)
{
    race(arcade, MODE_DAILY, 9);
}

static void pace(struct arcade *arcade)
{
    race(arcade, MODE_TIME_ATTACK, 25);
}

static void code(struct arcade *arcade)
{
    rig_set(arcade, SETTING_CODE, "UUDD");
    rig_type(arcade, "FUUD");
}

const struct stop TOUR[] = {
    {"title", "title", .reach = title},
    {"new-pad", "title", .reach = new_pad},
    {"menu", "menu", .reach = menu},
    {"countdown", "countdown", .reach = countdown},
    {"classic", "play", .reach = classic},
    {"arcade", "play", .reach = arcade_early},
    {"arcade-late", "play", .reach = arcade_late},
    {"kids", "play", .reach = kids},
    {"boss", "play", .reach = stages_boss},
    {"strict", "play", .reach = strict},
    {"pause", "pause", .reach = paused},
    {"pad-lost", "pause", .reach = pad_lost},
    {"over", "over", .reach = over},
    {"initials", "initials", .reach = initials},
    {"scores", "scores", .reach = scores},
    {"wizard", "wizard", .reach = wizard},
    {"briefing", "countdown", .reach = stages_briefing},
    {"stage", "play", .reach = stages_play},
    {"stage-clear", "round", .reach = stages_clear},
    {"life-lost", "round", .reach = stages_life_lost},
    {"extra-life", "round", .reach = stages_extra_life},
    {"worlds", "worlds", .reach = stages_worlds},
    {"continue", "continue", .reach = stages_last_life},
    {"celebration", "celebration", .reach = celebration},
    {"takeover", "pause", .reach = takeover},
    {"last-initials", "initials", .reach = last_initials},
    {"ending", "ending", .reach = stages_ending},
    {"time-attack", "play", .reach = time_attack},
    {"pace", "play", .reach = pace},
    {"daily", "play", .reach = daily},
    {"remix-menu", "remix", .reach = remix_menu},
    {"remix", "play", .reach = remix},
    {"darkness", "play", .reach = darkness},
    {"join", "join", .reach = party_join},
    {"versus", "play", .reach = party_versus},
    {"teams", "join", .reach = party_teams},
    {"leave", "pause", .reach = party_pause},
    {"proposal", "proposal", .reach = party_proposal},
    {"last-round", "round", .reach = party_last_round},
    {"slow-motion", "slow_motion", .reach = party_slow_motion},
    {"podium", "over", .reach = party_podium},
    {"house-levels", "levels", .reach = custom_levels},
    {"replay", "replay", .reach = watch},
    {"how-to-play", "how_to_play", .reach = attract_how_to_play},
    {"attract-scores", "attract_scores", .reach = attract_scores},
    {"demo-arcade", "demo_arcade", .reach = attract_arcade},
    {"demo-boss", "demo_boss", .reach = attract_boss},
    {"demo", "demo", .reach = attract_full_board},
    {"insert-coin", "title", .reach = tour_insert_coin},
    {"code", "code", .reach = code},
    {"service", "service", .script = "F"},
    {"service-page", "service", .menu = "Settings", .script = "DD"},
    {"settings", "settings", .menu = "Settings > All settings", .script = "DDDDD"},
    {"keep", "keep", .menu = "Screen > Rotation", .script = "."},
    {"edit-text", "edit_text", .menu = "Settings > Name", .script = "UURUUU"},
    {"input-test", "input_test", .menu = "Controllers > Input test", .script = "L"},
    {"seats", "seats", .menu = "Controllers > Seats"},
    {"test-card", "test_card", .menu = "Screen > Test pattern", .script = "RD"},
    {"sound-test", "sound_test", .menu = "Screen > Sound test"},
    {"books", "books", .menu = "Statistics"},
    {"price", "title", .reach = tour_run_a_bar},
    {"out-of-order", "title", .reach = tour_lose_coin_switch},
    {"coins", "service", .reach = tour_run_a_bar, .menu = "Coins"},
    {"takings", "takings", .reach = tour_run_a_bar, .menu = "Coins > Takings"},
    {"coin-switch", "coin_switch", .menu = "Coins > Coin switch"},
    {"coin-switch-found", "coin_switch", .reach = tour_find_coin_switch},
    {"bluetooth", "bluetooth", .reach = tour_open_bluetooth},
    {"usb", "usb", .reach = tour_open_usb},
    {"usb-backups", "usb", .reach = tour_list_backups},
    {"usb-done", "usb", .reach = tour_back_up},
    {"usb-levels", "usb", .reach = tour_add_levels},
    {"remove-score", "remove_score", .menu = "Scores > Remove one", .script = "D"},
    {"question", "question", .menu = "Scores > Remove one", .script = "Dc"},
    {"title-new", "title", .reach = tour_switch_on},
    {"set-up", "set_up", .reach = tour_begin_set_up},
    {"set-up-upright", "set_up", .reach = tour_begin_set_up, .script = "c"},
    {"set-up-sound", "set_up", .reach = tour_begin_set_up, .script = "ccU"},
    {"set-up-price", "set_up", .reach = tour_begin_set_up, .script = "cccDc"},
    {"set-up-code", "set_up", .reach = tour_begin_set_up, .script = "cccc"},
    {"set-up-done", "set_up", .reach = tour_begin_set_up, .script = "ccccDc"},
    {"health", "health", .reach = tour_check_health},
    {"title-mistake", "title", .reach = tour_make_mistakes},
    {"service-mistakes", "service", .reach = tour_open_mistakes_menu},
    {"mistakes", "mistakes", .reach = tour_open_mistakes},
    {"attract-qr-code", "attract_qr_code", .reach = tour_attract_qr_code},
    {"service-leaderboard", "service", .reach = tour_open_leaderboard_menu},
    {"qr-code", "qr_code", .reach = tour_open_qr_code},
    {"qr-no-network", "qr_code", .reach = tour_lack_network},
    {"qr-starting", "qr_code", .reach = tour_start_server},
    {"qr-no-server", "qr_code", .reach = tour_lack_server},
    {"contest-rules", "service", .menu = "Event > New contest"},
    {"contest-title", "title", .reach = tour_contest},
    {"contest", "contest", .reach = tour_contest, .script = "c"},
    {"contest-game", "play", .reach = tour_contest_game},
    {"contest-name", "name", .reach = tour_contest_name},
    {"contest-taken", "name", .reach = tour_contest_taken},
    {"contest-ticket", "name", .reach = tour_contest_ticket},
    {"contest-result", "contest", .reach = tour_contest_result},
    {"contest-attract", "attract_ranking", .reach = tour_contest_attract},
    {"contest-player", "ranked_player", tour_contest, "Event > Ranking", "Dc"},
    {"contest-podium", "prize_giving", .reach = tour_contest_podium},
    {"past-event", "results", .reach = tour_past_contest},
    {0},
};

void tour_visit(struct arcade *arcade, const struct stop *stop)
{
    static const struct score SCORES[] = {
        {.points = 1245, .length = 86, .initials = "ASP"},
        {.points = 930, .length = 65, .initials = "BOA"},
        {.points = 615, .length = 44, .initials = "HSS"},
        {.points = 210, .length = 17, .initials = "EEL"},
        {.points = 90, .length = 9, .initials = "ZIG"},
    };
    rig_init(arcade, 7);
    for (int i = 0; i < COUNT_OF(SCORES); i++) {
        struct score score = SCORES[i];
        score.speed = SPEED_NORMAL;
        scores_add(&arcade->records.scores, score);
    }
    if (stop->reach)
        stop->reach(arcade);
    if (stop->menu)
        rig_service(arcade, stop->menu);
    if (stop->script)
        rig_type(arcade, stop->script);
}
