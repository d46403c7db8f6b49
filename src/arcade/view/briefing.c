#include "briefing.h"

#include "snake/game/mode.h"
#include "snake/game/remix.h"

struct phrase mode_and_speed(enum language language, enum mode_id mode, enum speed_id speed)
{
    struct phrase phrase;
    struct buffer text = BUFFER_OF(phrase.text);
    buffer_add(&text, span_of(translate(language, MODES[mode].label)));
    buffer_add(&text, span_of(" - "));
    buffer_add(&text, span_of(translate(language, SPEEDS[speed].label)));
    return phrase;
}

struct phrase caption_of(const struct match *match, enum language language)
{
    int stage = match->progress.stage;
    if (match_progression(match) == PROGRESSION_STAGES)
        return phrase_of("%d-%d %s", stage / STAGES_PER_WORLD + 1, stage % STAGES_PER_WORLD + 1,
                         translate(language, match->level_name));
    if (match_progression(match) == PROGRESSION_ARENAS)
        return phrase_of(translate(language, "Round %d: %s"), match->progress.round + 1,
                         translate(language, match->level_name));
    if (match_progression(match) == PROGRESSION_CUSTOM && match->level_name[0])
        return phrase_of("%s", match->level_name);
    return mode_and_speed(language, match->choice.mode, match->choice.speed);
}

/* When the briefing is full, its last line is written over. */
static void add(struct briefing *briefing, int icon, struct phrase phrase)
{
    briefing->count = min_int(briefing->count + 1, BRIEFING_LINES);
    briefing->lines[briefing->count - 1] = (struct briefing_line){icon, phrase};
}

static void add_mission(struct briefing *briefing, const struct rules *rules,
                        enum language language)
{
    int length = rules->goal_length, apples = rules->goal_growth;
    int poisons = rules->goal_poison, gates = rules->goal_gates;
    if (length)
        add(briefing, SPRITE_RULER, phrase_of(translate(language, "Grow to length %d"), length));
    if (apples)
        add(briefing, SPRITE_APPLE,
            phrase_of(translate(language, apples == 1 ? "Eat %d apple" : "Eat %d apples"), apples));
    if (poisons)
        add(briefing, SPRITE_POISON,
            phrase_of(translate(language, poisons == 1 ? "Eat %d poison" : "Eat %d poisons"),
                      poisons));
    if (gates)
        add(briefing, SPRITE_GATE,
            phrase_of(translate(language, gates == 1 ? "Pass %d gate" : "Pass %d gates"), gates));
    if (rules->goal_berries)
        add(briefing, SPRITE_BERRY,
            phrase_of(translate(language, "Eat berries: %d"), rules->goal_berries));
    if (rules->goal_enemies)
        add(briefing, SPRITE_IMPACT,
            phrase_of(translate(language, "Burst enemies: %d"), rules->goal_enemies));
    if (rules->goal_hits)
        add(briefing, SPRITE_CROWN,
            phrase_of("%s", translate(language, "Block the boss, then bite")));
}

static const char *worded(const struct arcade *arcade, const char *english)
{
    return arcade_is_touch_only(arcade) ? touch_wording_of(english) : english;
}

/* One thing to know about playing with others, in each of the first rounds. */
static void add_tip(struct briefing *briefing, const struct arcade *arcade, enum language language)
{
    const struct match *match = &arcade->match;
    struct tip {
        enum sprite icon;
        const char *text;
    };
    static const struct tip RIVALS[] = {
        {SPRITE_RULER, N_("The longer snake wins head-on")},
        {SPRITE_BALLOON, N_("Out? Your button lays eggs")},
        {SPRITE_BOLT, N_("A dash costs length")},
    };
    static const struct tip PARTNERS[] = {
        {SPRITE_HEART, N_("Reach a spirit to revive it")},
        {SPRITE_SHIELD, N_("Ring a bell each for shields")},
    };
    const struct rules *rules = &match->game.rules;
    bool rivals = match_progression(match) == PROGRESSION_ARENAS;
    int index = match->progress.round + !rules->spirits;
    if (match->players == 1 || index >= (rivals ? COUNT_OF(RIVALS) : COUNT_OF(PARTNERS)))
        return;
    const struct tip *tip = rivals ? &RIVALS[index] : &PARTNERS[index];
    add(briefing, (int)tip->icon, phrase_of("%s", translate(language, worded(arcade, tip->text))));
}

struct briefing briefing_of(const struct arcade *arcade, enum language language)
{
    const struct match *match = &arcade->match;
    struct briefing briefing = {0};
    if (match_progression(match) > PROGRESSION_REMIX)
        add(&briefing, SPRITE_COUNT, caption_of(match, language));
    add_mission(&briefing, &match->game.rules, language);
    for (int i = 0; i < TWIST_COUNT && match_progression(match) == PROGRESSION_REMIX; i++) {
        const char *about = briefing.count < BRIEFING_LINES ? TWISTS[i].about : N_("And more");
        if (match->choice.twists & 1U << i)
            add(&briefing, SPRITE_COUNT, phrase_of("%s", translate(language, about)));
    }
    if (briefing.count == 0 && match->game.rules.trails) {
        add(&briefing, SPRITE_BERRY, phrase_of("%s", translate(language, "Follow the berries")));
        add(&briefing, SPRITE_BOLT, phrase_of("%s", translate(language, "Dash for double points")));
    }
    add_tip(&briefing, arcade, language);
    const char *steering =
        arcade->host.keyboard ? N_("The arrow keys steer") : N_("The stick steers");
    if (briefing.count == 0)
        add(&briefing, SPRITE_COUNT,
            phrase_of("%s", translate(language, worded(arcade, steering))));
    return briefing;
}
