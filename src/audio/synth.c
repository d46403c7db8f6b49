#include "synth.h"

/* Each voice has a fixed share of the sample range, so the mix needs no limiter. */
enum { MELODY = 2000, HARMONY = 950, BASS = 2250, DRUMS = 2000, PERCUSSION = 1000, DESCANT = 850 };
enum { MUSIC = MELODY + HARMONY + BASS + DRUMS + PERCUSSION + DESCANT };
enum { LEAD = 5600, BACKING = 2300 };
_Static_assert(MUSIC + EFFECT_SLOTS * (LEAD + BACKING) < INT16_MAX,
               "everything at once must fit in a sample");

static const struct {
    int ceiling, least_intensity;
} PARTS[TUNE_PARTS] = {
    [PART_MELODY] = {MELODY, 0},
    [PART_HARMONY] = {HARMONY, 0},
    [PART_BASS] = {BASS, 0},
    [PART_DRUMS] = {DRUMS, 0},
    [PART_PERCUSSION] = {PERCUSSION, 2},
    [PART_DESCANT] = {DESCANT, ALL_VOICES_INTENSITY},
};

enum { MILLION = 1000000, TEMPO_STEP = MILLION / 100 * TEMPO_STEP_PERCENT };

enum { UNITY = 1 << 15, GAIN_STEP = UNITY / (SYNTH_FADE_MS * SAMPLES_PER_MS) + 1 };

static void track_start(struct track *track, const struct piece *piece, int index, int ceiling)
{
    const struct part *part = &piece->parts[index];
    track->notation = notation_of(part->notes ? part->notes : "", piece->step_ms);
    track->instrument = part->instrument;
    track->ceiling = ceiling;
    track->wait = 0;
    voice_release(&track->voice);
}

static void track_read(struct track *track)
{
    struct mark mark = notation_next(&track->notation);
    track->wait = mark.ms;
    if (track->muted)
        mark.kind = MARK_REST;
    if (mark.kind == MARK_NOTE) {
        voice_strike(&track->voice, track->instrument, mark.value + track->transposition,
                     track->ceiling);
    } else if (mark.kind == MARK_DRUM) {
        const struct drum_sound *drum = &DRUM_KIT[mark.value];
        voice_strike(&track->voice, &drum->instrument, drum->note, track->ceiling);
    } else if (mark.kind == MARK_SLIDE) {
        voice_slide(&track->voice, mark.value + track->transposition, mark.ms);
    } else if (mark.kind != MARK_HOLD) {
        voice_release(&track->voice);
    }
}

/* Whether the track has time left to play, having moved to the next mark if that was due. */
static bool track_cue_up(struct track *track)
{
    if (track->wait == 0 && track->notation.at)
        track_read(track);
    return track->wait > 0;
}

static void track_advance(struct track *track)
{
    if (track_cue_up(track))
        track->wait--;
}

static void start_tune(struct synth *synth)
{
    for (int i = 0; i < TUNE_PARTS; i++)
        track_start(&synth->music[i], &TUNES[synth->tune], i, PARTS[i].ceiling);
}

/* By one written millisecond. All parts move together, so no tempo can part them. */
static void advance_music(struct synth *synth)
{
    if (synth->tune != TUNE_NONE && !track_cue_up(&synth->music[PART_MELODY]))
        start_tune(synth);
    for (int i = 0; i < TUNE_PARTS; i++) {
        synth->music[i].muted = synth->intensity < PARTS[i].least_intensity;
        track_advance(&synth->music[i]);
    }
}

static void render_music(struct synth *synth, int32_t *mix)
{
    int most = TEMPO_STEP / TEMPO_STEP_MS;
    synth->speed_up += clamp_int(synth->intensity * TEMPO_STEP - synth->speed_up, -most, most);
    synth->music_time += MILLION + synth->speed_up;
    for (; synth->music_time >= MILLION; synth->music_time -= MILLION)
        advance_music(synth);
    for (int i = 0; i < TUNE_PARTS; i++)
        voice_render(&synth->music[i].voice, mix);
}

static void render_effect(struct effect_slot *slot, int32_t *mix)
{
    if (!slot->piece)
        return;
    bool sounding = false;
    for (int i = 0; i < EFFECT_PARTS; i++) {
        struct track *track = &slot->tracks[i];
        track_advance(track);
        voice_render(&track->voice, mix);
        sounding |= track_cue_up(track) || track->voice.instrument;
    }
    slot->age++;
    if (!sounding)
        slot->piece = NULL;
}

static struct effect_slot *slot_for(struct synth *synth, const struct piece *piece)
{
    struct effect_slot *best = synth->effects;
    for (struct effect_slot *slot = best; slot < synth->effects + EFFECT_SLOTS; slot++) {
        if (slot->piece == piece)
            return slot;
        if (!slot->piece || (best->piece && slot->age > best->age))
            best = slot;
    }
    return best;
}

/* The next berry's semitones: up two octaves of a major scale, then up the second again. */
static int climb(struct synth *synth)
{
    static const int SCALE[] = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    synth->berry_step = synth->berry_ms > 0 ? synth->berry_step + 1 : 0;
    if (synth->berry_step == COUNT_OF(SCALE))
        synth->berry_step = COUNT_OF(SCALE) / 2;
    synth->berry_ms = BERRY_CLIMB_MS;
    return SCALE[synth->berry_step];
}

void synth_set_volume(struct synth *synth, int volume)
{
    synth->volume = clamp_int(volume, 0, 100);
}

void synth_set_intensity(struct synth *synth, int intensity)
{
    synth->intensity = clamp_int(intensity, 0, MAX_INTENSITY);
}

void synth_set_tune(struct synth *synth, enum tune tune)
{
    if (tune == synth->tune)
        return;
    synth->tune = tune;
    synth->speed_up = synth->intensity * TEMPO_STEP;
    start_tune(synth);
}

void synth_play(struct synth *synth, enum cue cue)
{
    static const int CEILINGS[EFFECT_PARTS] = {LEAD, BACKING};
    struct effect_slot *slot = slot_for(synth, &EFFECTS[cue]);
    slot->piece = &EFFECTS[cue];
    slot->age = 0;
    int transposition = cue == CUE_BERRY ? climb(synth) : 0;
    for (int i = 0; i < EFFECT_PARTS; i++) {
        track_start(&slot->tracks[i], slot->piece, i, CEILINGS[i]);
        slot->tracks[i].transposition = transposition;
    }
}

void synth_render(struct synth *synth, int16_t *samples, int ms)
{
    /* Squared, so that equal steps of the setting sound about equal. */
    int goal = UNITY * synth->volume * synth->volume / (100 * 100);
    for (; ms > 0; ms--) {
        int32_t mix[SAMPLES_PER_MS] = {0};
        synth->berry_ms = max_int(synth->berry_ms - 1, 0);
        render_music(synth, mix);
        for (int i = 0; i < EFFECT_SLOTS; i++)
            render_effect(&synth->effects[i], mix);
        for (int i = 0; i < SAMPLES_PER_MS; i++) {
            synth->gain += clamp_int(goal - synth->gain, -GAIN_STEP, GAIN_STEP);
            *samples++ = (int16_t)(mix[i] * synth->gain / UNITY);
        }
    }
}
