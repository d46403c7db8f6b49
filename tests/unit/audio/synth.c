#include "audio/synth.h"

#include <stdlib.h>

#include "support/check.h"

enum { TAKE_MS = 3000, TAKE = TAKE_MS * SAMPLES_PER_MS };

static int16_t heard[TAKE], other[TAKE];

static struct synth synth_at(int volume)
{
    struct synth synth = {0};
    synth_set_volume(&synth, volume);
    synth_render(&synth, other, SYNTH_FADE_MS);
    return synth;
}

static void record_cue(enum cue cue, int volume, int16_t *samples)
{
    struct synth synth = synth_at(volume);
    synth_play(&synth, cue);
    synth_render(&synth, samples, TAKE_MS);
}

static int peak_of(const int16_t *samples, int from_ms, int to_ms)
{
    int peak = 0;
    for (int i = from_ms * SAMPLES_PER_MS; i < to_ms * SAMPLES_PER_MS; i++)
        peak = max_int(peak, abs(samples[i]));
    return peak;
}

static int64_t power_of(const int16_t *samples, int ms)
{
    int64_t sum = 0;
    for (int i = 0; i < ms * SAMPLES_PER_MS; i++)
        sum += samples[i] * samples[i];
    return sum / (ms * SAMPLES_PER_MS);
}

static int length_of(const struct piece *piece, int part)
{
    struct notation notation = notation_of(piece->parts[part].notes, piece->step_ms);
    int ms = 0;
    for (struct mark mark; (mark = notation_next(&notation)).kind != MARK_END; ms += mark.ms) {
        assert_int_not_equal(mark.kind, MARK_INVALID);
        assert_true(mark.ms > 0);
        assert_true(mark.kind != MARK_NOTE || piece->parts[part].instrument);
    }
    return ms;
}

TEST(marks_share_their_word_s_step)
{
    static const struct mark WANTED[] = {{MARK_NOTE, 60, 100},   {MARK_NOTE, 70, 33},
                                         {MARK_SLIDE, 78, 33},   {MARK_HOLD, 0, 34},
                                         {MARK_REST, 0, 50},     {MARK_DRUM, DRUM_SNARE, 50},
                                         {MARK_INVALID, 0, 100}, {MARK_INVALID, 0, 100},
                                         {MARK_INVALID, 0, 100}, {MARK_END, 0, 0}};
    struct notation notation = notation_of("c4 bb4/f#5- | .S x c# /", 100);
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        struct mark mark = notation_next(&notation);
        assert_memory_equal(&mark, &WANTED[i], sizeof mark);
    }
}

TEST(a_tune_s_parts_are_equally_long_and_every_bar_is_full)
{
    for (enum tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        int length = length_of(&TUNES[tune], 0);
        for (int part = 0; part < TUNE_PARTS; part++) {
            if (part > PART_DRUMS && !TUNES[tune].parts[part].notes)
                continue;
            assert_int_equal(length_of(&TUNES[tune], part), length);
            struct notation notation = notation_of(TUNES[tune].parts[part].notes, 1);
            int bars = 0;
            for (const char *line = notation.at; (line = strchr(line, '|')); line++, bars++) {
                int steps = 0;
                while (notation.at + strspn(notation.at, " |") < line)
                    steps += notation_next(&notation).ms;
                assert_int_equal(steps * TUNES[tune].step_ms * 16, length);
            }
            assert_int_equal(bars, 16);
        }
    }
}

TEST(every_wave_with_a_pitch_is_in_tune)
{
    for (enum wave wave = WAVE_PULSE; wave <= WAVE_TRIANGLE; wave++) {
        struct instrument plain = {wave, .duty = 25, .loudness = 100, .sustain = 100};
        struct voice voice = {0};
        voice_strike(&voice, &plain, 69, 5000);
        int cycles = 0, before = 0;
        for (int ms = 0; ms < 1000; ms++) {
            int32_t mix[SAMPLES_PER_MS] = {0};
            voice_render(&voice, mix);
            for (int i = 0; i < SAMPLES_PER_MS; before = mix[i++])
                cycles += before <= 0 && mix[i] > 0;
        }
        assert_int_equal(cycles, 440);
    }
}

TEST(notes_start_change_and_end_without_a_click)
{
    static const struct instrument SMOOTH = {WAVE_TRIANGLE, .loudness = 100, .sustain = 100};
    struct voice voice = {0};
    int before = 0;
    for (int ms = 0; ms < 400; ms++) {
        if (ms < 300 && ms % 23 < 2)
            voice_strike(&voice, &SMOOTH, 40 + ms % 7, 5000);
        if (ms == 310)
            voice_release(&voice);
        int32_t mix[SAMPLES_PER_MS] = {0};
        voice_render(&voice, mix);
        for (int i = 0; i < SAMPLES_PER_MS; before = mix[i++])
            assert_in_range(abs(mix[i] - before), 0, 120);
    }
    assert_null(voice.instrument);
}

TEST(each_cue_sounds_at_once_ends_and_is_like_no_other)
{
    int64_t powers[CUE_COUNT];
    for (enum cue cue = 0; cue < CUE_COUNT; cue++) {
        for (int part = 0; part < EFFECT_PARTS && EFFECTS[cue].parts[part].notes; part++)
            assert_in_range(length_of(&EFFECTS[cue], part), 20, 2000);
        record_cue(cue, 100, heard);
        assert_true(peak_of(heard, 0, 30) > 2000);
        assert_int_equal(peak_of(heard, 2500, TAKE_MS), 0);
        powers[cue] = power_of(heard, TAKE_MS);
        for (enum cue earlier = 0; earlier < cue; earlier++)
            assert_int_not_equal(powers[cue], powers[earlier]);
    }
}

TEST(tunes_loop_stay_under_the_effects_and_stop)
{
    record_cue(CUE_EAT, 100, heard);
    int64_t eating = power_of(heard, 120);
    for (enum tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        struct synth synth = synth_at(100);
        for (int ms = 0; ms < length_of(&TUNES[tune], 0) + 2 * TAKE_MS; ms += TAKE_MS) {
            synth_set_intensity(&synth, ms / TAKE_MS);
            synth_set_tune(&synth, tune);
            synth_render(&synth, heard, TAKE_MS);
            assert_in_range(power_of(heard, TAKE_MS), 500 * 500, eating / 2);
        }
        synth_set_tune(&synth, TUNE_NONE);
        synth_render(&synth, heard, TAKE_MS);
        assert_int_equal(peak_of(heard, 2000, TAKE_MS), 0);
    }
}

/* A sample that overflowed would not be four times that of a twin at a quarter of the gain. */
TEST(everything_at_once_does_not_clip)
{
    struct synth loud = synth_at(100), soft = synth_at(50);
    unsigned seed = 1;
    int peak = 0;
    for (int round = 0; round < 1500; round++) {
        uint32_t cues = (uint32_t)rand_r(&seed);
        int ms = 1 + rand_r(&seed) % 40;
        for (int twin = 0; twin < 2; twin++) {
            struct synth *synth = twin ? &soft : &loud;
            synth_set_intensity(synth, MAX_INTENSITY);
            synth_set_tune(synth, 1 + round / 50 % (TUNE_COUNT - 1));
            for (enum cue cue = 0; cue < CUE_COUNT; cue++)
                if (cues & cues >> 7 & 1U << cue)
                    synth_play(synth, cue);
            synth_render(synth, twin ? other : heard, ms);
        }
        for (int i = 0; i < ms * SAMPLES_PER_MS; i++)
            assert_int_equal(heard[i] / 4, other[i]);
        peak = max_int(peak, peak_of(heard, 0, ms));
    }
    assert_in_range(peak, 20000, INT16_MAX - 1);
}

TEST(every_step_of_volume_is_louder_and_zero_is_silent)
{
    int before = -1;
    for (int volume = 0; volume <= 100; volume += 5) {
        record_cue(CUE_GO, volume, heard);
        int peak = peak_of(heard, 0, TAKE_MS);
        assert_true(volume == 0 ? peak == 0 : peak > before);
        before = peak;
    }
}

TEST(the_samples_do_not_depend_on_how_they_are_asked_for)
{
    struct synth whole = synth_at(80);
    synth_set_tune(&whole, TUNE_VOLCANO);
    synth_set_intensity(&whole, 3);
    synth_play(&whole, CUE_CRASH);
    struct synth pieces = whole;
    synth_render(&whole, heard, TAKE_MS);
    for (int ms = 0; ms < TAKE_MS; ms += 3)
        synth_render(&pieces, other + ms * SAMPLES_PER_MS, 3);
    assert_memory_equal(heard, other, sizeof heard);
}

/* Milliseconds until the melody next starts again. */
static int time_to_loop(struct synth *synth)
{
    for (int ms = 1;; ms++) {
        const char *before = synth->music[PART_MELODY].notation.at;
        synth_render(synth, heard, 1);
        if (synth->music[PART_MELODY].notation.at < before)
            return ms;
    }
}

static struct synth playing_arcade(int intensity)
{
    struct synth synth = synth_at(100);
    synth_set_intensity(&synth, intensity);
    synth_set_tune(&synth, TUNE_ARCADE);
    return synth;
}

TEST(each_step_of_intensity_is_faster_and_the_parts_stay_together)
{
    int written = length_of(&TUNES[TUNE_ARCADE], 0);
    for (int intensity = 0; intensity <= MAX_INTENSITY; intensity++) {
        struct synth synth = playing_arcade(intensity);
        int wanted = written * 100 / (100 + intensity * TEMPO_STEP_PERCENT);
        assert_in_range(time_to_loop(&synth), wanted, wanted + 2);
        synth_render(&synth, heard, TUNES[TUNE_ARCADE].step_ms * 3 / 5);
        for (int part = PART_MELODY; part <= PART_DRUMS; part++)
            assert_int_equal(synth.music[part].wait, synth.music[PART_MELODY].wait);
    }
}

TEST(a_rise_in_intensity_is_gradual_and_keeps_the_tune_s_place)
{
    struct synth steady = playing_arcade(0);
    synth_render(&steady, heard, TAKE_MS);
    struct synth rising = steady;
    synth_set_intensity(&rising, MAX_INTENSITY);
    synth_render(&steady, heard, TAKE_MS);
    synth_render(&rising, heard, TAKE_MS);

    /* The tempo climbs in a straight line, so the gain is that of half its last value. */
    int gain = TAKE_MS * (TAKE_MS / TEMPO_STEP_MS * TEMPO_STEP_PERCENT) / 100 / 2;
    rising.intensity = rising.speed_up = 0;
    assert_in_range(time_to_loop(&steady) - time_to_loop(&rising), gain - 2, gain + 2);
}

TEST(voices_join_in_as_intensity_rises)
{
    static const int VOICES[MAX_INTENSITY + 1] = {4, 4, 5, 5, 6, 6, 6, 6};
    struct synth synth = playing_arcade(0);
    for (int intensity = 0; intensity <= MAX_INTENSITY; intensity++) {
        unsigned sounded = 0;
        synth_set_intensity(&synth, intensity);
        for (int ms = 0; ms < 1000; ms++) {
            synth_render(&synth, heard, 1);
            for (int part = 0; part < TUNE_PARTS; part++)
                sounded |= (unsigned)(synth.music[part].voice.last_sample != 0) << part;
        }
        assert_int_equal(sounded, (1U << VOICES[intensity]) - 1);
    }
}

/* Plays a berry, and gives its pitch in hertz as the samples have it. It takes 50 ms. */
static int pitch_of_berry(struct synth *synth)
{
    int first = 0, last = 0, cycles = -1;
    synth_play(synth, CUE_BERRY);
    synth_render(synth, heard, 50);
    for (int i = 10 * SAMPLES_PER_MS; i < 50 * SAMPLES_PER_MS; i++) {
        if (heard[i - 1] <= 0 && heard[i] > 0) {
            first = ++cycles == 0 ? i : first;
            last = i;
        }
    }
    return cycles * SAMPLE_RATE / max_int(last - first, 1);
}

TEST(berries_climb_a_scale_stay_in_its_top_octave_and_start_again_after_a_pause)
{
    static const int C_MAJOR[] = {523,  587,  659,  698,  784,  880,  988, 1047,
                                  1175, 1319, 1397, 1568, 1760, 1976, 2093};
    struct synth synth = synth_at(100);
    for (int berry = 0; berry < 40; berry++) {
        int wanted = C_MAJOR[berry < 7 ? berry : 7 + (berry - 7) % 8];
        assert_in_range(pitch_of_berry(&synth), wanted - 4, wanted + 4);
        synth_render(&synth, heard, berry % 3 ? 0 : BERRY_CLIMB_MS - 100);
    }
    synth_render(&synth, heard, 50);
    assert_in_range(pitch_of_berry(&synth), C_MAJOR[0] - 4, C_MAJOR[0] + 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_share_their_word_s_step),
        cmocka_unit_test(a_tune_s_parts_are_equally_long_and_every_bar_is_full),
        cmocka_unit_test(every_wave_with_a_pitch_is_in_tune),
        cmocka_unit_test(notes_start_change_and_end_without_a_click),
        cmocka_unit_test(each_cue_sounds_at_once_ends_and_is_like_no_other),
        cmocka_unit_test(tunes_loop_stay_under_the_effects_and_stop),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(every_step_of_volume_is_louder_and_zero_is_silent),
        cmocka_unit_test(the_samples_do_not_depend_on_how_they_are_asked_for),
        cmocka_unit_test(each_step_of_intensity_is_faster_and_the_parts_stay_together),
        cmocka_unit_test(a_rise_in_intensity_is_gradual_and_keeps_the_tune_s_place),
        cmocka_unit_test(voices_join_in_as_intensity_rises),
        cmocka_unit_test(
            berries_climb_a_scale_stay_in_its_top_octave_and_start_again_after_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
