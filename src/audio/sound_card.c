#include "sound_card.h"

#include <alsa/asoundlib.h>
#include <limits.h>
#include <malloc.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "card_choice.h"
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

/* Only the KMS driver's HDMI cards have the monitor's ELD. Returns its size, or -1. */
static int read_eld(snd_ctl_t *control, snd_ctl_elem_value_t *value)
{
    snd_ctl_elem_info_t *info;
    snd_ctl_elem_info_alloca(&info);
    snd_ctl_elem_info_set_interface(info, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_info_set_name(info, "ELD");
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(value, "ELD");
    if (snd_ctl_elem_info(control, info) < 0 || snd_ctl_elem_read(control, value) < 0)
        return -1;
    return (int)snd_ctl_elem_info_get_count(info);
}

/* The rank of card `index` under `setting`, and the name to open it by. A Pi's HDMI takes only
 * IEC958 frames, which "sysdefault" makes and "plughw" does not. */
static int rank_card(int index, const char *setting, char name[NAME_SIZE])
{
    snd_ctl_t *control;
    snd_ctl_card_info_t *info;
    snd_ctl_elem_value_t *eld;
    snd_ctl_card_info_alloca(&info);
    snd_ctl_elem_value_alloca(&eld);
    snprintf(name, NAME_SIZE, "hw:%d", index);
    if (snd_ctl_open(&control, name, 0) < 0)
        return CARD_UNWANTED;
    bool usable = snd_ctl_card_info(control, info) >= 0 && can_play(control);
    int eld_size = read_eld(control, eld);
    snd_ctl_close(control);
    snprintf(name, NAME_SIZE, "sysdefault:CARD=%s", snd_ctl_card_info_get_id(info));
    struct card_facts card = {
        .driver = snd_ctl_card_info_get_driver(info),
        .name = snd_ctl_card_info_get_name(info),
        .components = snd_ctl_card_info_get_components(info),
        .eld = eld_size < 0 ? NULL : snd_ctl_elem_value_get_bytes(eld),
        .eld_size = eld_size,
    };
    return usable ? card_rank(&card, setting) : CARD_UNWANTED;
}

static int open_best(snd_pcm_t **pcm, const char *setting, char chosen[NAME_SIZE])
{
    int first_error = -ENODEV;
    for (int rank = 0; rank < CARD_RANKS; rank++) {
        for (int index = -1; snd_card_next(&index) >= 0 && index >= 0;) {
            char name[NAME_SIZE];
            if (rank_card(index, setting, name) != rank)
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
    int result = card_setting_is_alsa_name(setting) ? open_named(&card->pcm, setting)
                                                    : open_best(&card->pcm, setting, chosen);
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
