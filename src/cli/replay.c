#include <errno.h>
#include <stdlib.h>

#include "command.h"
#include "snake/display/console.h"
#include "snake/frontend/daemon.h"
#include "snake/frontend/picture.h"
#include "snake/frontend/terminal_loop.h"
#include "snake/game/official.h"
#include "snake/game/replay.h"
#include "snake/os/file.h"
#include "snake/os/json.h"
#include "snake/os/log.h"
#include "snake/render/png.h"
#include "snake/store/config.h"
#include "snake/store/document.h"

enum { PICTURE_WIDTH = 1280, PICTURE_HEIGHT = 768 };

struct checked {
    struct span body;
    bool official;
    struct replay replay; /* played to its end */
    struct game game;
};

static bool check(const char *path, struct checked *checked)
{
    static char memory[REPLAY_MAX_BYTES + 1];
    static struct game scratch;
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    struct lines body = {0};
    if (file_read_named(path, "a replay", &text) < 0)
        return false;
    bool whole = document_open(buffer_span(&text), "replay", REPLAY_VERSION, &body, &report) ==
                     DOCUMENT_VALID &&
                 replay_open(&checked->replay, body, &checked->game, &report) &&
                 replay_seek(&checked->replay, &checked->game, INT32_MAX, &report);
    log_report(path, &report);
    checked->body = body.rest;
    checked->official = whole && replay_is_official(body, &scratch);
    return whole;
}

static void print_result(const struct checked *checked, bool json)
{
    const struct replay *replay = &checked->replay;
    int score = replay_score(replay, &checked->game);
    if (!json) {
        printf("verified: score %d (%s, %s; rounds %d, ticks %d)\n", score, replay->mode,
               replay->speed, replay->round, replay->ticks);
        puts(checked->official
                 ? "official: its rules and levels are those of a released mode"
                 : "not official: its rules or levels are not those of any released mode");
        return;
    }
    json_object *result = json_object_new_object();
    json_set_text(result, "mode", replay->mode);
    json_set_text(result, "speed", replay->speed);
    json_set_int(result, "score", score);
    json_set_int(result, "rounds", replay->round);
    json_set_int(result, "ticks", replay->ticks);
    json_set_bool(result, "official", checked->official);
    json_print(result);
}

/* What a display of that size would hold, so a turned picture lies on its side. */
static int save_frame(const struct arguments *arguments, struct rect size, struct span body, int at)
{
    const char *path = flag_text(arguments, "png"), *config = flag_text(arguments, "config");
    struct arcade *arcade = calloc(1, arcade_size());
    struct picture *picture = NULL;
    if (!arcade) {
        log_error("cannot save %s: out of memory", path);
        return -ENOMEM;
    }
    arcade_init(arcade, (struct host){.viewer = true}, 0);
    struct settings *settings = &arcade_records(arcade)->settings;
    if (!config || config_load(config, settings, NULL)) {
        struct view view = view_of(settings, config);
        picture = picture_open(size.width, size.height, &view);
    }
    int result = -EINVAL;
    if (picture) {
        arcade_watch(arcade, body, at);
        arcade_draw(arcade, &picture->screen);
        result = picture_save_as_held(picture, path);
    }
    picture_close(picture);
    free(arcade);
    return result;
}

static int show(const struct arguments *arguments, struct span body, int at)
{
    bool on_screen = flag_text(arguments, "screen") ||
                     (console_has_framebuffer() && !flag_text(arguments, "terminal"));
    struct session_options options = {
        .config = flag_text(arguments, "config"),
        .host = {.terminal = !on_screen, .can_quit = true, .viewer = true}};
    struct session *session;
    int result = session_open(&session, &options);
    if (result < 0)
        return result;
    arcade_watch(session->arcade, body, at);
    result =
        on_screen ? daemon_run(session, &(struct daemon_options){0}) : terminal_loop_run(session);
    session_close(session);
    return result;
}

static int run(const struct arguments *arguments)
{
    static struct checked checked;
    const char *png = flag_text(arguments, "png");
    bool json = flag_text(arguments, "json"), verify = json || flag_text(arguments, "verify");
    struct rect size = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
    int at = -1;
    if (!flag_int(arguments, "at", 0, REPLAY_MAX_TICKS, &at) ||
        !flag_size(arguments, &size.width, &size.height))
        return EXIT_USAGE;
    if (!check(arguments->operands[0], &checked))
        return EXIT_FAILURE;
    if (at > checked.replay.ticks) {
        log_error("--at %d is past the end: this replay has %d ticks", at, checked.replay.ticks);
        return EXIT_FAILURE;
    }
    int result = 0;
    if (verify)
        print_result(&checked, json);
    if (png)
        result = save_frame(arguments, size, checked.body, at < 0 ? checked.replay.ticks : at);
    else if (!verify)
        result = show(arguments, checked.body, at);
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command COMMAND_REPLAY = {
    .name = "replay",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .summary = "Watch or verify a recorded game",
    .details = "A button pauses, left and right change the speed, and down ends it.\n"
               "What 'snake-kiosk scores' calls game 12 is replays/12.replay in the state\n"
               "folder: ~/.local/state/snake-kiosk, or /var/lib/snake-kiosk on a cabinet.",
    .flags =
        {
            {"verify", NULL, "play it unseen, and print its score, and say if it is official"},
            {"json", NULL, "verify, and print JSON"},
            {"png", "FILE", "save one frame: the last, or that of --at"},
            FLAG_SIZE("1280x768"),
            {"at", "TICK", "start this many sixtieths of a second in"},
            {"screen", NULL, "use the framebuffer, even over SSH"},
            {"terminal", NULL, "use the terminal, even on a console"},
            FLAG_CONFIG,
        },
    .run = run,
};
