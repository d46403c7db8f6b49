/* The window's loop on SDL's dummy drivers, with pushed keys and virtual pads. */
#include <SDL.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "snake/frontend/window_loop.h"
#include "support/check.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(session->arcade), name)

enum { FULL = SDL_JOYSTICK_AXIS_MAX };

static char folder[32];
static struct session *session;
static struct window_loop *loop;
static SDL_Window *window;
static int uploads, uploaded_width, uploaded_height;
static uint32_t uploaded_sum;
static SDL_AudioDeviceID audio_device;
static SDL_AudioSpec audio;

/* NOLINTBEGIN: the linker chooses these names */
int __real_SDL_UpdateTexture(SDL_Texture *, const SDL_Rect *, const void *, int);
int __wrap_SDL_UpdateTexture(SDL_Texture *, const SDL_Rect *, const void *, int);
SDL_AudioDeviceID __real_SDL_OpenAudioDevice(const char *, int, const SDL_AudioSpec *,
                                             SDL_AudioSpec *, int);
SDL_AudioDeviceID __wrap_SDL_OpenAudioDevice(const char *, int, const SDL_AudioSpec *,
                                             SDL_AudioSpec *, int);

int __wrap_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                             int stride)
{
    uploads++;
    SDL_QueryTexture(texture, NULL, NULL, &uploaded_width, &uploaded_height);
    uploaded_sum = 0;
    for (int i = 0; i < uploaded_height * stride; i++)
        uploaded_sum = uploaded_sum * 31 + ((const uint8_t *)pixels)[i];
    return __real_SDL_UpdateTexture(texture, area, pixels, stride);
}

/* SDL's thread gets this. The test asks for the samples, and so waits for none. */
static void fill_nothing(void *context, Uint8 *bytes, int size)
{
    (void)context;
    memset(bytes, 0, (size_t)size);
}

SDL_AudioDeviceID __wrap_SDL_OpenAudioDevice(const char *name, int capture,
                                             const SDL_AudioSpec *wanted, SDL_AudioSpec *got,
                                             int changes)
{
    audio = *wanted;
    SDL_AudioSpec idle = audio;
    idle.callback = fill_nothing;
    audio_device = __real_SDL_OpenAudioDevice(name, capture, &idle, got, changes);
    return audio_device;
}
/* NOLINTEND */

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++)
        assert_int_equal(window_loop_step(loop, 1), 0);
}

static void pass_until(const char *scene)
{
    for (int i = 0; i < SECONDS(20) && strcmp(arcade_scene_name(session->arcade), scene) != 0; i++)
        pass(1);
    assert_scene(scene);
}

static void configure(const char *text)
{
    FILE *file = fopen("kiosk.conf", "w");
    assert_non_null(file);
    fprintf(file, "[modes]\nfirst = classic\n[scores]\nminimum = 0\n%s", text);
    fclose(file);
    if (session)
        session_reload(session);
}

static int set_up(void **state)
{
    (void)state;
    struct session_options options = {
        .state = "state", .config = "kiosk.conf", .host = {.keyboard = true, .can_quit = true}};
    strcpy(folder, "/tmp/snake-window-XXXXXX");
    if (!mkdtemp(folder) || chdir(folder) < 0)
        return -1;
    configure("");
    if (session_open(&session, &options) < 0 ||
        window_loop_open(&loop, session, (struct window_options){320, 240, false}) < 0)
        return -1;
    window = NULL;
    for (Uint32 id = 1; id < 100 && !window; id++)
        window = SDL_GetWindowFromID(id);
    pass(1);
    return window ? 0 : -1;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int tear_down(void **state)
{
    (void)state;
    window_loop_close(loop);
    int result = session_close(session);
    session = NULL;
    return result < 0 ? -1 : nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void push_key(Uint32 type, SDL_Keysym key)
{
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = key}}), 1);
    pass(1);
}

static SDL_Keysym key_of(SDL_Keycode code, Uint16 modifiers)
{
    return (SDL_Keysym){.scancode = SDL_GetScancodeFromKey(code), .sym = code, .mod = modifiers};
}

static void tap_key(SDL_Keysym key)
{
    push_key(SDL_KEYDOWN, key);
    push_key(SDL_KEYUP, key);
}

static void tap(SDL_Keycode code)
{
    tap_key(key_of(code, KMOD_NONE));
}

static SDL_Joystick *plug(void)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    pass(2);
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(index);
    pass(1);
    SDL_JoystickClose(pad);
}

static void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        pass(1);
    }
}

static void assert_heading(enum direction direction)
{
    pass(SECONDS(1) / 3); /* more than a step */
    assert_scene("play");
    assert_int_equal(arcade_heading(session->arcade), direction);
}

static void begin_with_keys(void)
{
    tap(SDLK_RETURN);
    tap(SDLK_RETURN);
    pass_until("play");
}

static void choose_versus(void)
{
    for (int i = 0; i < 3; i++)
        tap(SDLK_DOWN);
    tap(SDLK_RETURN);
    assert_scene("join");
}

static int players(void)
{
    int count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        count += session->records->seats.seats[i].playing;
    return count;
}

TEST(arrows_and_letters_steer_in_any_layout)
{
    begin_with_keys();
    tap(SDLK_UP);
    assert_heading(UP);
    tap('a');
    assert_heading(LEFT);
    tap_key((SDL_Keysym){.scancode = SDL_SCANCODE_S, .sym = 0x44b}); /* Cyrillic */
    assert_heading(DOWN);
}

TEST(a_key_is_down_until_it_is_released)
{
    push_key(SDL_KEYDOWN, key_of(SDLK_RETURN, KMOD_NONE));
    pass(5);
    assert_scene("title");
    push_key(SDL_KEYUP, key_of(SDLK_RETURN, KMOD_LCTRL));
    assert_scene("menu");
    assert_false(arcade_has_action_down(session->arcade));
    tap(SDLK_ESCAPE);
    assert_scene("title");
    tap(SDLK_F2);
    assert_scene("service");
}

TEST(q_is_an_initial_and_otherwise_quits)
{
    begin_with_keys();
    pass_until("over");
    pass(SECONDS(2));
    tap(SDLK_RETURN);
    pass_until("initials");
    pass(SECONDS(1));
    tap('q');
    tap('w');
    tap('5');
    tap(SDLK_RETURN);
    assert_false(session->pending.quit);
    struct table table =
        scores_table(&session->records->scores, (struct table_id){MODE_CLASSIC, SPEED_NORMAL, 0});
    assert_int_equal(table.count, 1);
    assert_string_equal(table.entries[0]->initials, "QW5");
    tap('q');
    assert_true(session->pending.quit);
}

TEST(e_and_two_pads_of_one_model_join)
{
    SDL_Joystick *pads[] = {plug(), plug()};
    const struct plugged *plugged = session->records->seats.plugged;
    assert_string_equal(plugged[1].identity.model, plugged[2].identity.model);
    assert_string_not_equal(plugged[1].identity.port, plugged[2].identity.port);
    tap(SDLK_RETURN);
    choose_versus();
    tap('e');
    for (int i = 0; i < COUNT_OF(pads); i++)
        tap_button(pads[i], SDL_CONTROLLER_BUTTON_A);
    tap(SDLK_RETURN);
    assert_int_equal(players(), 4);
}

TEST(alt_tab_does_not_join)
{
    tap(SDLK_RETURN);
    choose_versus();
    tap_key(key_of(SDLK_TAB, KMOD_LALT));
    tap(SDLK_RETURN);
    assert_int_equal(players(), 1);
}

TEST(a_pad_steers_and_its_game_waits_while_it_is_unplugged)
{
    SDL_Joystick *pad = plug();
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    pass_until("play");
    tap_button(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_heading(UP);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -FULL * 4 / 10);
    assert_heading(UP);
    configure("[input]\ndead_zone = 30\n");
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -FULL * 35 / 100);
    assert_heading(LEFT);
    unplug(pad);
    assert_scene("pause");
    assert_false(arcade_has_action_down(session->arcade));
    tap_button(plug(), SDL_CONTROLLER_BUTTON_A);
    pass_until("play");
}

TEST(losing_focus_pauses_and_closing_quits)
{
    begin_with_keys();
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    pass(1);
    assert_scene("pause");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    pass(1);
    assert_true(session->pending.quit);
}

TEST(the_picture_follows_the_size_and_the_view)
{
    assert_int_equal(uploaded_width, 320);
    SDL_SetWindowSize(window, 501, 333);
    pass(1);
    assert_int_equal(uploaded_width, 501);
    assert_int_equal(uploaded_height, 333);
    uint32_t upright = uploaded_sum;
    configure("[display]\nrotation = 180\n");
    assert_int_equal(window_loop_step(loop, 0), 0);
    assert_int_not_equal(uploaded_sum, upright);
    SDL_SetWindowSize(window, 20, 20);
    pass(1);
    assert_int_equal(uploaded_width, MIN_VIEWPORT);
    assert_int_equal(uploaded_height, MIN_VIEWPORT);
}

TEST(a_window_that_is_forced_too_small_pauses)
{
    begin_with_keys();
    SDL_SetWindowMinimumSize(window, 1, 1);
    SDL_SetWindowSize(window, 1, 1);
    pass(1);
    assert_scene("pause");
}

TEST(an_unchanged_frame_is_not_uploaded)
{
    int before = uploads;
    assert_int_equal(window_loop_step(loop, 0), 0);
    assert_int_equal(uploads, before);
    tap(SDLK_RETURN);
    assert_true(uploads > before);
}

TEST(f11_and_alt_enter_switch_the_full_screen)
{
    tap(SDLK_F11);
    assert_true(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
    tap_key(key_of(SDLK_RETURN, KMOD_LALT));
    assert_false(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
    assert_scene("title");
}

/* Of the next quarter of a second. */
static int loudest_sample(void)
{
    int16_t samples[1000];
    int loudest = 0;
    for (int done = 0; done < audio.freq / 4; done += COUNT_OF(samples)) {
        audio.callback(audio.userdata, (Uint8 *)samples, sizeof samples);
        for (int i = 0; i < COUNT_OF(samples); i++)
            loudest = max_int(loudest, abs(samples[i]));
    }
    return loudest;
}

TEST(it_sounds_unless_the_card_is_none)
{
    assert_int_equal(SDL_GetAudioDeviceStatus(audio_device), SDL_AUDIO_PLAYING);
    tap(SDLK_RETURN);
    assert_true(loudest_sample() > 100);
    configure("[sound]\ncard = none\n");
    pass(1);
    loudest_sample(); /* the fade */
    tap(SDLK_DOWN);
    assert_int_equal(loudest_sample(), 0);
}

#define IN_WINDOW(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true); /* a dummy window has no focus */
    /* A virtual pad has no vendor, so this leaves out only the machine's real ones. */
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", true);
    const struct CMUnitTest tests[] = {
        IN_WINDOW(arrows_and_letters_steer_in_any_layout),
        IN_WINDOW(a_key_is_down_until_it_is_released),
        IN_WINDOW(q_is_an_initial_and_otherwise_quits),
        IN_WINDOW(e_and_two_pads_of_one_model_join),
        IN_WINDOW(alt_tab_does_not_join),
        IN_WINDOW(a_pad_steers_and_its_game_waits_while_it_is_unplugged),
        IN_WINDOW(losing_focus_pauses_and_closing_quits),
        IN_WINDOW(the_picture_follows_the_size_and_the_view),
        IN_WINDOW(a_window_that_is_forced_too_small_pauses),
        IN_WINDOW(an_unchanged_frame_is_not_uploaded),
        IN_WINDOW(f11_and_alt_enter_switch_the_full_screen),
        IN_WINDOW(it_sounds_unless_the_card_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
