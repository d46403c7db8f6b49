/* What is on the service menu's pages. Coins and Event have files of their own. */
#include "menu.h"
#include "set_up.h"

static void show_settings_from(struct arcade *arcade, enum setting_id first)
{
    arcade->service.setting = first;
    flow_enter(arcade, &SCENE_SETTINGS);
}

static void show_settings(struct arcade *arcade)
{
    show_settings_from(arcade, 0);
}

static void show_modes(struct arcade *arcade)
{
    show_settings_from(arcade, SETTING_FIRST_MODE);
}

static const struct menu_row SETTINGS_ROWS[] = {
    {.setting = &SETTINGS[SETTING_LANGUAGE]},
    {.setting = &SETTINGS[SETTING_NAME]},
    {.setting = &SETTINGS[SETTING_CODE]},
    {N_("Modes on offer"), .act = show_modes},
    {N_("All settings"), .act = show_settings},
    {N_("Set-up"), .act = set_up_begin, .sets_code = true},
};

static void erase_scores(struct arcade *arcade)
{
    arcade->records.scores.count = arcade->records.scores.players = 0;
    arcade_save(arcade, RECORD_SCORES);
}

static void erase_stars(struct arcade *arcade)
{
    arcade->records.stars = (struct stars){0};
    arcade_save(arcade, RECORD_STARS);
}

static const struct menu_row SCORES_ROWS[] = {
    {N_("Remove one score"), .scene = &SCENE_REMOVE_SCORE, .guarded = true},
    {N_("Remove all scores"), .act = erase_scores,
     .question = N_("Remove every score and its replay?"), .guarded = true},
    {N_("Remove all stars"), .act = erase_stars,
     .question = N_("Remove every stage's stars, and close all worlds but the first?"),
     .guarded = true},
};

static const struct menu_row CONTROLLERS_ROWS[] = {
    {N_("Input test"), .scene = &SCENE_INPUT_TEST},
    {N_("Seats and remapping"), .scene = &SCENE_SEATS},
    {N_("Bluetooth pads"), .scene = &SCENE_BLUETOOTH, .guarded = true, .needs_service = true},
};

static const struct menu_row SCREEN_ROWS[] = {
    {N_("Test pattern and overscan"), .scene = &SCENE_TEST_PATTERN},
    {.setting = &SETTINGS[SETTING_ROTATION]},
    {.setting = &SETTINGS[SETTING_ASPECT]},
    {N_("Sound test"), .scene = &SCENE_SOUND_TEST},
    {.setting = &SETTINGS[SETTING_VOLUME]},
    {.setting = &SETTINGS[SETTING_SOUND_CARD]},
};

static void leave_for_login(struct arcade *arcade)
{
    arcade->requests.power = arcade->host.can_power ? POWER_LOGIN : POWER_STAY;
    arcade->requests.quit = !arcade->host.can_power;
}

static void restart(struct arcade *arcade)
{
    arcade->requests.power = POWER_RESTART;
}

static void power_off(struct arcade *arcade)
{
    arcade->requests.power = POWER_OFF;
}

static const struct menu_row POWER_ROWS[] = {
    {N_("Power off"), .act = power_off, .question = N_("Power the cabinet off?"), .guarded = true,
     .needs_service = true},
    {N_("Restart"), .act = restart, .question = N_("Restart the cabinet?"), .guarded = true,
     .needs_service = true},
    {N_("Exit to login"), .act = leave_for_login,
     .question = N_("Stop the game and show the login prompt?"), .guarded = true},
};

static const struct menu_page PAGE_SETTINGS = {N_("Settings"), SETTINGS_ROWS,
                                               COUNT_OF(SETTINGS_ROWS)},
                              PAGE_SCORES = {N_("Scores"), SCORES_ROWS, COUNT_OF(SCORES_ROWS)},
                              PAGE_CONTROLLERS = {N_("Controllers"), CONTROLLERS_ROWS,
                                                  COUNT_OF(CONTROLLERS_ROWS)},
                              PAGE_SCREEN = {N_("Screen and sound"), SCREEN_ROWS,
                                             COUNT_OF(SCREEN_ROWS)},
                              PAGE_POWER = {N_("Power"), POWER_ROWS, COUNT_OF(POWER_ROWS)};

static bool has_mistakes(const struct arcade *arcade)
{
    return arcade->mistakes.count > 0;
}

static const struct menu_row SERVICE_ROWS[] = {
    {N_("Mistakes in your files"), .scene = &SCENE_MISTAKES, .shown_if = has_mistakes},
    {.page = &PAGE_SETTINGS},
    {.page = &PAGE_COINS},
    {.page = &PAGE_EVENT},
    {.page = &PAGE_SCORES},
    {N_("Statistics"), .scene = &SCENE_AUDITS},
    {.page = &PAGE_CONTROLLERS},
    {.page = &PAGE_SCREEN},
    {N_("USB stick"), .scene = &SCENE_USB, .guarded = true, .needs_service = true},
    {N_("Health check"), .scene = &SCENE_HEALTH, .needs_service = true},
    {.page = &PAGE_POWER},
};

const struct menu_page PAGE_SERVICE = {N_("Service"), SERVICE_ROWS, COUNT_OF(SERVICE_ROWS)};
