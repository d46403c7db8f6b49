/* The inside of the arcade: what its scenes share. The rest is private to each scene. */
#ifndef SNAKE_ARCADE_INTERNAL_H
#define SNAKE_ARCADE_INTERNAL_H

#include "effects.h"
#include "match.h"
#include "playback.h"
#include "snake/arcade/arcade.h"
#include "snake/screen/translate.h"
#include "view/gauges.h"

enum { SCENE_STATE_SIZE = 256, MENU_DEPTH = 3 };

/* The control that went down last in this scene, while it stays down. */
struct hold {
    bool active;
    struct input input;
    int ticks;
};

/* All of this starts afresh with each scene. */
struct current_scene {
    const struct scene *scene;
    int age;  /* ticks in this scene */
    int idle; /* ticks since the last press, or since the scene began */
    struct hold hold, earlier_hold;
    _Alignas(max_align_t) unsigned char state[SCENE_STATE_SIZE]; /* see scene_state() */
};

struct controls {
    int since_button;               /* ticks since the last button */
    struct press last_button;       /* that a scene heard */
    int unattended;                 /* ticks since anybody touched anything */
    int new_pad_ticks;              /* for which the title still mentions the wizard */
    unsigned down[MAX_CONTROLLERS]; /* a bit for each action that is down */
    /* An encoder's one button may be wired as back. Until a controller has sent confirm, the
     * button that left the title does its work. */
    uint16_t confirm_substitute[MAX_CONTROLLERS];
    bool has_confirm[MAX_CONTROLLERS];
    /* Where the layout is a guess, the first such button goes on confirming until its player has
     * left, whatever else is pressed. */
    uint16_t first_button[MAX_CONTROLLERS];
};

/* See takeover.h. */
struct takeover {
    int idle;      /* ticks since the match's players touched anything */
    int untouched; /* the same, counting the time in which they had no reason to */
    bool asked;
};

/* Shown in the top row of any scene. */
struct notice {
    const char *text; /* NULL for the credits */
    int ticks;
    bool refusal;
};

/* Which score table is shown. */
struct score_browser {
    struct table_id table;
    bool event;       /* the event's, not the all-time one */
    bool after_match; /* a game led to it */
};

struct set_up {
    bool running, from_menu;
    bool asked_for_code; /* and has yet to see how that went */
    int step;
    int swipes_down; /* in a row, on the title */
};

struct menu_place {
    const struct menu_page *page;
    int row;
};

enum { RUNNING_EVENT = 0 };

/* Which event's results the service menu shows. */
struct results {
    int event;
    bool loading;
    struct table_id table; /* of an event that is no contest */
    int cursor;
    struct score chosen;
};

/* What the service menu's scenes hand to one another, or remember between visits. */
struct service {
    bool trusted; /* it was opened with F2 or the code, so everything is allowed */
    struct menu_place path[MENU_DEPTH]; /* from the first page to the one that is open */
    int depth;
    bool in_settings;        /* the list of all of them is what an editor comes back to */
    enum setting_id setting; /* the one that is chosen, or being changed */
    struct {
        struct phrase text; /* translated */
        void (*yes)(struct arcade *arcade);
    } question;
    uint32_t score_to_remove;
    struct contest contest; /* that is being set up */
    struct results results;
    struct press remap_button; /* that asked for the wizard */
    struct set_up set_up;
    int first_code_ticks; /* that are left; see service/set_up.h */
    int wrong_codes, locked_out_ticks;
    enum cue cue; /* the sound test's */
    enum tune tune;
    struct pairing_status pairing;
    struct usb_answer usb;
};

struct arcade {
    struct host host;
    struct requests requests;
    enum save_state save_state;
    int today;            /* see arcade_set_day() */
    int last_score;       /* of a match that people played */
    struct random random; /* for the games' seeds */
    struct current_scene current;
    struct controls controls;
    struct takeover takeover;
    struct notice notice;
    struct choice choice;
    struct score_browser browser;
    struct service service;
    struct effects effects;
    struct shown_gauges gauges;
    struct records records;
    struct custom_levels custom_levels;
    struct mistakes mistakes;
    bool played_since_mistakes;
    struct web_address web_address;
    struct podium podium; /* that is shown */
    bool podium_is_due;
    struct match match;
    struct playback playback;
    struct scores ended_event; /* see struct results */
};

static inline void arcade_save(struct arcade *arcade, enum record record)
{
    arcade->requests.saves |= 1U << record;
}

static inline void arcade_cue(struct arcade *arcade, enum cue cue)
{
    arcade->requests.cues |= 1U << cue;
}

static inline int arcade_setting(const struct arcade *arcade, enum setting_id id)
{
    return settings_number(&arcade->records.settings, id);
}

static inline enum language arcade_language(const struct arcade *arcade)
{
    return (enum language)arcade_setting(arcade, SETTING_LANGUAGE);
}

/* Says why not, over the scene, for a moment. `text` is in English, and must last. */
void arcade_refuse(struct arcade *arcade, const char *text);
/* The same for good news. */
void arcade_announce(struct arcade *arcade, const char *text);
/* Whether the cabinet has been left alone for as many minutes as a setting says. */
bool arcade_is_unattended_for(const struct arcade *arcade, enum setting_id minutes);
/* Whether every controller is a touch screen, and there is one. */
bool arcade_is_touch_only(const struct arcade *arcade);
/* Lets this button confirm, if its controller has yet to send confirm. Returns whether it does. */
bool controls_adopt_button(struct arcade *arcade, const struct press *press);
/* Once a tick: a direction that is held in a menu presses again. */
void controls_repeat(struct arcade *arcade);

#endif
