#include "sound_card.h"

#include <alsa/asoundlib.h>
#include <limits.h>
#include <malloc.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "snake/base/text.h"

enum { CHANNELS = 2, NAME_SIZE = 80, STALL_MS = 2000 };

struct sound_card {
    snd_pcm_t *pcm;
};

/* ALSA would print several lines for each sound card that refuses. The caller reports one. */
static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* snd_pcm_set_params() would choose four short periods, and so wake the thread more often. */
static int configure(snd_pcm_t *pcm)
{
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    snd_pcm_uframes_t period = PERIOD_FRAMES;
    unsigned periods = BUFFER_PERIODS;
    int result = snd_pcm_hw_params_any(pcm, params);
    if (result >= 0)
        result = snd_pcm_hw_params_set_access(pcm, params, SND_PCM_ACCESS_RW_INTERLEAVED);
    if (result >= 0)
        result = snd_pcm_hw_params_set_format(pcm, params, SND_PCM_FORMAT_S16);
    if (result >= 0)
        result = snd_pcm_hw_params_set_channels(pcm, params, CHANNELS);
    if (result >= 0)
        result = snd_pcm_hw_params_set_rate(pcm, params, SAMPLE_RATE, 0);
    if (result >= 0)
        result = snd_pcm_hw_params_set_period_size_near(pcm, params, &period, NULL);
    if (result >= 0)
        result = snd_pcm_hw_params_set_periods_near(pcm, params, &periods, NULL);
    return result < 0 ? result : snd_pcm_hw_params(pcm, params);
}

static int open_named(snd_pcm_t **pcm, const char *name)
{
    int result = snd_pcm_open(pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result >= 0 && (result = configure(*pcm)) < 0)
        snd_pcm_close(*pcm);
    return result;
}

static bool can_play(snd_ctl_t *control)
{
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
    return snd_ctl_pcm_info(control, info) >= 0;
}

/* Whether sound card `index` plays through `output_kind`, and if so by what name. A Pi's HDMI takes
 * only IEC958 frames, which "sysdefault" makes and "plughw" does not. */
static bool name_card(int index, enum output_kind output_kind, char name[NAME_SIZE])
{
    snd_ctl_t *control;
    snd_ctl_card_info_t *info;
    snd_ctl_card_info_alloca(&info);
    snprintf(name, NAME_SIZE, "hw:%d", index);
    if (snd_ctl_open(&control, name, 0) < 0)
        return false;
    bool usable = snd_ctl_card_info(control, info) >= 0 && can_play(control);
    snd_ctl_close(control);
    snprintf(name, NAME_SIZE, "sysdefault:CARD=%s", snd_ctl_card_info_get_id(info));
    return usable && output_kind == output_kind_of_card(snd_ctl_card_info_get_driver(info),
                                                        snd_ctl_card_info_get_name(info));
}

static int open_best(snd_pcm_t **pcm, unsigned output_kinds, char chosen[NAME_SIZE])
{
    int first_error = -ENODEV;
    for (enum output_kind output_kind = 0; output_kind < OUTPUT_KIND_COUNT; output_kind++) {
        for (int index = -1;
             output_kinds & 1U << output_kind && snd_card_next(&index) >= 0 && index >= 0;) {
            char name[NAME_SIZE];
            if (!name_card(index, output_kind, name))
                continue;
            int result = open_named(pcm, name);
            if (result >= 0 || first_error == -ENODEV) {
                memcpy(chosen, name, NAME_SIZE);
                first_error = result;
            }
            if (result >= 0)
                return 0;
        }
    }
    return first_error;
}

int sound_card_open(struct sound_card **out, const char *setting, struct buffer *name)
{
    struct sound_card *card = malloc(sizeof *card);
    if (!card)
        return -ENOMEM;
    snd_lib_error_set_handler(ignore_message);
    char chosen[NAME_SIZE] = "";
    unsigned output_kinds = output_kinds_of_setting(setting);
    int result = output_kinds ? open_best(&card->pcm, output_kinds, chosen)
                              : open_named(&card->pcm, setting);
    buffer_print(name, "%s", *chosen ? chosen : setting);
    /* ALSA's parsed configuration is large, and an open stream has no use for it. */
    snd_config_update_free_global();
    malloc_trim(0);
    if (result < 0)
        free(card);
    else
        *out = card;
    return min_int(result, 0);
}

void sound_card_close(struct sound_card *card)
{
    if (!card)
        return;
    snd_pcm_close(card->pcm);
    free(card);
}

static int wait_for_room(snd_pcm_t *pcm)
{
    int result = snd_pcm_wait(pcm, STALL_MS);
    if (result == 0)
        return -ETIMEDOUT;
    return result > 0 ? 0 : snd_pcm_recover(pcm, result, true);
}

int sound_card_write(struct sound_card *card, const int16_t samples[PERIOD_FRAMES])
{
    int16_t frames[PERIOD_FRAMES][CHANNELS];
    for (int i = 0; i < PERIOD_FRAMES; i++)
        frames[i][0] = frames[i][1] = samples[i];
    int result = 0;
    for (int done = 0; done < PERIOD_FRAMES && result >= 0;) {
        result = (int)snd_pcm_writei(card->pcm, frames[done], PERIOD_FRAMES - done);
        if (result > 0)
            done += result;
        else if (result < 0 && result != -EAGAIN)
            result = snd_pcm_recover(card->pcm, result, true);
        else
            result = 0;
        if (result >= 0)
            result = wait_for_room(card->pcm);
    }
    return result;
}

enum output_kind output_kind_of_card(const char *driver, const char *name)
{
    static const char *const BUILT_IN[] = {"bcm2835", "HDA", "ICH", "sof-", "Dummy", "Loopback"};
    if (strcasestr(driver, "usb"))
        return OUTPUT_KIND_USB;
    if (strcasestr(driver, "hdmi") || strcasestr(name, "hdmi"))
        return OUTPUT_KIND_HDMI;
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (strncmp(driver, BUILT_IN[i], strlen(BUILT_IN[i])) == 0)
            return OUTPUT_KIND_JACK;
    /* Each add-on board has a driver name of its own. */
    return OUTPUT_KIND_I2S;
}

unsigned output_kinds_of_setting(const char *setting)
{
    static const char *const NAMES[OUTPUT_KIND_COUNT + 1] = {[OUTPUT_KIND_USB] = "usb",
                                                             [OUTPUT_KIND_I2S] = "i2s",
                                                             [OUTPUT_KIND_HDMI] = "hdmi",
                                                             [OUTPUT_KIND_JACK] = "jack"};
    if (!*setting || span_is(span_of(setting), "auto"))
        return (1U << OUTPUT_KIND_COUNT) - 1;
    int output_kind = span_choice(span_of(setting), NAMES);
    return output_kind < 0 ? 0 : 1U << output_kind;
}

/* /dev/snd exists only while it has nodes. IN_ATTRIB is udev giving a new node its group. */
static void add_watches(struct sound_card_watch *watch)
{
    static const uint32_t EVENTS = IN_CREATE | IN_ATTRIB | IN_DELETE;
    bool found = inotify_add_watch(watch->fd, "/dev/snd", EVENTS) >= 0;
    if (found && watch->parent >= 0) {
        inotify_rm_watch(watch->fd, watch->parent);
        watch->parent = -1;
    } else if (!found && watch->parent < 0) {
        watch->parent = inotify_add_watch(watch->fd, "/dev", IN_CREATE);
        /* The folder may have appeared in between. */
        inotify_add_watch(watch->fd, "/dev/snd", EVENTS);
    }
}

void sound_card_watch_open(struct sound_card_watch *watch)
{
    *watch = (struct sound_card_watch){.fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), .parent = -1};
    add_watches(watch);
}

void sound_card_watch_close(struct sound_card_watch *watch)
{
    if (watch->fd >= 0)
        close(watch->fd);
}

void sound_card_watch_clear(struct sound_card_watch *watch)
{
    char events[sizeof(struct inotify_event) + NAME_MAX + 1];
    while (read(watch->fd, events, sizeof events) > 0)
        continue;
    add_watches(watch);
}
