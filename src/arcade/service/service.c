/* Who may do what, and how settings change. */
#include "service.h"

#include <string.h>

#include "menu.h"
#include "set_up.h"

const char *const LANGUAGE_NAMES[LANGUAGE_COUNT] = {"English", "한국어",   "Español",
                                                    "Deutsch", "Français", "Português"};

bool service_has_code(const struct arcade *arcade)
{
    return settings_text(&arcade->records.settings, SETTING_CODE)[0] != '\0';
}

void service_open(struct arcade *arcade, bool by_key)
{
    struct service *service = &arcade->service;
    bool playing = arcade->current.scene->in_match && !arcade->match.progress.finished;
    if (arcade->current.scene->service) {
        service->trusted |= by_key && !service_has_code(arcade);
        return;
    }
    if (playing && service_has_code(arcade))
        return; /* a stranger must not end somebody's game */
    arcade_finish(arcade);
    flow_send(arcade, FLOW_SERVICE);
    service->trusted = by_key && !service_has_code(arcade);
}

void service_close(struct arcade *arcade)
{
    arcade->service.trusted = false;
    arcade->service.tune = TUNE_NONE;
    arcade->service.set_up.running = false;
    menu_reset(arcade);
    service_end_trial(arcade, false);
}

bool service_may(struct arcade *arcade)
{
    if (!arcade->service.trusted)
        arcade_refuse(arcade, N_("This needs F2 or the code"));
    return arcade->service.trusted;
}

bool service_may_set_code(struct arcade *arcade)
{
    if (arcade->service.trusted || set_up_takes_first_code(arcade))
        return true;
    arcade_refuse(arcade, N_("Switch off and on first"));
    return false;
}

struct phrase service_value(const struct arcade *arcade, enum setting_id id)
{
    /* The words that are not names of devices or keys. */
    static const char *const WORDS[] = {N_("on"),   N_("off"),    N_("auto"), N_("square"),
                                        N_("none"), N_("gentle"), N_("slow"), N_("normal"),
                                        N_("fast"), N_("tokens"), NULL};
    const struct setting *setting = &SETTINGS[id];
    const char *text = settings_text(&arcade->records.settings, id);
    enum language language = arcade_language(arcade);
    if (id == SETTING_LANGUAGE)
        text = LANGUAGE_NAMES[language];
    else if (id == SETTING_FIRST_MODE)
        text = translate(language, MODES[arcade_setting(arcade, id)].label);
    else if (setting->stick_code || !text[0])
        text = translate(language, text[0] ? "set" : "none");
    else if (setting->range.words && span_choice(span_of(text), WORDS) >= 0)
        text = translate(language, text);
    const char *unit = setting->range.unit ? setting->range.unit : "";
    /* Translators: minutes, straight after a number. */
    return phrase_of("%s%s", text, strcmp(unit, "min") == 0 ? translate(language, "min") : unit);
}

void service_set(struct arcade *arcade, enum setting_id id, const char *text)
{
    struct settings *settings = &arcade->records.settings;
    if (settings_origin(settings, id) == ORIGIN_FLAG)
        arcade_refuse(arcade, N_("A flag overrides this"));
    if (setting_parse(
            id, span_of(text),
            &settings->layers[SETTINGS[id].risky ? ORIGIN_TRIAL : ORIGIN_MENU].values[id]) &&
        !SETTINGS[id].risky)
        arcade_save(arcade, RECORD_SETTINGS);
}

void service_try(struct arcade *arcade, enum setting_id id, const char *text)
{
    setting_parse(id, span_of(text), &arcade->records.settings.layers[ORIGIN_TRIAL].values[id]);
}

void service_step(struct arcade *arcade, enum setting_id id, int step)
{
    const struct setting *setting = &SETTINGS[id];
    const char *const *words = setting->range.words;
    char memory[SETTING_TEXT_SIZE];
    struct buffer next = BUFFER_OF(memory);
    if (words) {
        int count = 1;
        int now = span_choice(span_of(settings_text(&arcade->records.settings, id)), words);
        while (words[count])
            count++;
        buffer_add(&next, span_of(words[wrap_int(now + step, count)]));
    } else {
        buffer_print(&next, "%d",
                     clamp_int(arcade_setting(arcade, id) + step * setting->step,
                               setting->range.low, setting->range.high));
    }
    service_set(arcade, id, next.at);
}

void service_change(struct arcade *arcade, enum setting_id id, int step)
{
    const struct setting *setting = &SETTINGS[id];
    arcade->service.setting = id;
    if (setting->stick_code ? !service_may_set_code(arcade)
                            : setting->guarded && !service_may(arcade))
        return;
    if (setting->stick_code) {
        flow_send(arcade, FLOW_NEW_CODE);
    } else if (setting->longest && !setting->range.words) {
        flow_send(arcade, FLOW_EDIT_TEXT);
    } else {
        service_step(arcade, id, step);
        if (id == SETTING_VOLUME || id == SETTING_SOUND_CARD)
            arcade_cue(arcade, CUE_EAT);
        if (setting->risky)
            flow_send(arcade, FLOW_TRY);
    }
}

void service_end_trial(struct arcade *arcade, bool keep)
{
    struct setting_layer *layers = arcade->records.settings.layers;
    for (int id = 0; id < SETTING_COUNT; id++) {
        struct setting_value *tried = &layers[ORIGIN_TRIAL].values[id];
        if (keep && tried->set) {
            layers[ORIGIN_MENU].values[id] = *tried;
            arcade_save(arcade, RECORD_SETTINGS);
        }
        tried->set = false;
    }
}
