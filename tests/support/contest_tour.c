#include "contest_tour.h"

#include <string.h>

#include "arcade/service/service.h"
#include "rig.h"

void tour_begin_contest(struct arcade *arcade, struct contest contest)
{
    scores_set_event(&arcade->records.scores, true);
    arcade->records.scores.contest = contest;
}

uint32_t tour_add_game(struct scores *scores, const char *player, int points)
{
    uint32_t sequence = scores_add(scores, (struct score){
                                               .mode = scores->contest.table.mode,
                                               .speed = scores->contest.table.speed,
                                               .points = points,
                                               .initials = NO_INITIALS,
                                               .in_event = true,
                                               .apart = contest_is_apart(&scores->contest),
                                           });
    scores_sign(scores, sequence, player);
    return sequence;
}

/* By taps on the screen's targets, so it works wherever the cursor is. */
void tour_spell(struct arcade *arcade, const char *keys)
{
    static struct screen screen;
    const char *layout =
        arcade->match.contest.tickets ? "123456789<0=" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789<=";
    for (; *keys; keys++) {
        screen_init(&screen, viewport_of_characters(80, 24));
        arcade_draw(arcade, &screen);
        struct target key =
            screen.targets[screen.target_count - (int)strlen(strchr(layout, *keys))];
        for (int i = 0; i < max_int(key.down, -key.down); i++)
            rig_type(arcade, key.down < 0 ? "U" : "D");
        for (int i = 0; i < max_int(key.right, -key.right); i++)
            rig_type(arcade, key.right < 0 ? "L" : "R");
        rig_type(arcade, "c");
    }
}

void tour_contest(struct arcade *arcade)
{
    static const struct {
        const char *player;
        int points;
    } GAMES[] = {
        {"MAXIMUMW", 14820}, {"ANNA", 12470}, {"007", 9930}, {"ANTON", 7710}, {"PRIYA", 6200},
        {"JO", 5150},        {"ANNA", 4410},  {"LEO", 3980}, {"AMIR", 2400},  {"GRANDPA", 1650},
        {"MIA", 900},        {"SAM", 450},    {"ZOE", 30},
    };
    struct contest contest = contest_default();
    contest_set_name(&contest, span_of("Summer Fair Cup"));
    contest.seeded = contest.no_pause = true;
    contest.seconds = 30;
    tour_begin_contest(arcade, contest);
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        tour_add_game(&arcade->records.scores, GAMES[i].player, GAMES[i].points);
    rig_wait(arcade, SECONDS(13));
}

void tour_contest_game(struct arcade *arcade)
{
    struct bot_driver driver = {0};
    tour_contest(arcade);
    rig_type(arcade, "cc");
    rig_await(arcade, "play", SECONDS(10));
    rig_solo_play(arcade, &driver, SECONDS(6));
}

static void play_to_signing(struct arcade *arcade, bool tickets)
{
    tour_contest_game(arcade);
    arcade->match.contest.tickets = tickets;
    rig_await(arcade, "name", SECONDS(60));
    rig_type(arcade, ".");
}

void tour_contest_name(struct arcade *arcade)
{
    play_to_signing(arcade, false);
    tour_spell(arcade, "AN");
}

void tour_contest_taken(struct arcade *arcade)
{
    tour_contest_name(arcade);
    tour_spell(arcade, "NA=");
}

void tour_contest_ticket(struct arcade *arcade)
{
    play_to_signing(arcade, true);
    tour_spell(arcade, "042");
}

void tour_contest_result(struct arcade *arcade)
{
    play_to_signing(arcade, false);
    tour_spell(arcade, "KIM=");
    rig_type(arcade, "...");
}

void tour_contest_attract(struct arcade *arcade)
{
    tour_contest(arcade);
    rig_await(arcade, "attract_ranking", SECONDS(60));
}

static void end_contest(struct arcade *arcade)
{
    arcade->records.last_event = 1;
    arcade->records.podium = scores_podium(&arcade->records.scores);
    scores_set_event(&arcade->records.scores, false);
}

void tour_contest_podium(struct arcade *arcade)
{
    tour_contest(arcade);
    end_contest(arcade);
    arcade_show_podium(arcade);
    rig_wait(arcade, SECONDS(17));
}

void tour_past_contest(struct arcade *arcade)
{
    static struct scores ended;
    tour_contest(arcade);
    ended = arcade->records.scores;
    end_contest(arcade);
    rig_service(arcade, "Event > Past events");
    *arcade_ended_event(arcade, 1) = ended;
    rig_type(arcade, "DD");
}

static void look_after_each(struct arcade *arcade, const char *script, void (*look)(void))
{
    for (; *script; script++) {
        rig_type(arcade, (char[]){*script, '\0'});
        look();
    }
}

static void owner_texts(struct arcade *arcade, void (*visit)(const char *name), void (*look)(void))
{
    visit("contest-rules");
    scores_set_event(&arcade->records.scores, true);
    look_after_each(arcade, "cbDRRRRDRDRDRDRDRDc", look);
    visit("contest-player");
    look_after_each(arcade, "DDcb", look);
    visit("past-event");
    look_after_each(arcade, "UUR", look);
    arcade_ended_event(arcade, 1);
    look();
    look_after_each(arcade, "bU", look);
}

void tour_contest_texts(struct arcade *arcade, void (*visit)(const char *name), void (*look)(void))
{
    owner_texts(arcade, visit, look);
    visit("contest");
    arcade->records.scores.contest = contest_default();
    look();
    arcade->records.scores.contest.table.mode = MODE_CUSTOM;
    look_after_each(arcade, "c", look);
    visit("contest-name");
    look_after_each(arcade, "bb", look);
    tour_spell(arcade, "ASS=");
    look();
    tour_spell(arcade, "MAXIMUMW=");
    look_after_each(arcade, "Dc", look);
    visit("contest-podium");
    arcade_show_podium(arcade);
    for (int i = 0; i < 9; i++) {
        look();
        rig_wait(arcade, SECONDS(2));
    }
    look_after_each(arcade, "c", look);
}
