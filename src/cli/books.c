#include <stdlib.h>

#include "snake/os/json.h"
#include "state.h"

static void print_json(const struct audits *audits, const struct credits *credits)
{
    json_object *all = json_object_new_object();
    json_object *plays = json_set(all, "plays", json_object_new_object());
    for (int mode = 0; mode < MODE_COUNT; mode++)
        json_set_int(plays, MODES[mode].name, audits->plays[mode]);
    json_set_int(all, "total_plays", audits_total_plays(audits));
    json_set_int(all, "seconds", audits->seconds);
    json_object *durations = json_set(all, "durations", json_object_new_array());
    for (int i = 0; i < DURATION_CLASSES; i++) {
        json_object *entry = json_append(durations, json_object_new_object());
        json_set_int(entry, "from", duration_start(i));
        json_set(entry, "below",
                 DURATION_LIMITS[i] ? json_object_new_int(DURATION_LIMITS[i]) : NULL);
        json_set_int(entry, "plays", audits->durations[i]);
    }
    json_set_int(all, "coins", audits->coins);
    json_set_int(all, "service_credits", audits->service_credits);
    json_set_int(all, "credits", credits->credits);
    json_set_int(all, "boots", audits->boots);
    json_set_int(all, "unclean_stops", audits->unclean_stops);
    json_print(all);
}

static void print_count(int indent, const char *label, int count)
{
    printf("%*s%-*s%10d\n", indent, "", 20 - indent, label, count);
}

static void print_time(const char *label, int seconds)
{
    printf("%-20s%4d:%02d:%02d\n", label, seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static void print_lines(const struct audits *audits, const struct credits *credits)
{
    int plays = audits_total_plays(audits);
    print_count(0, "Plays", plays);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        print_count(2, MODES[mode].name, audits->plays[mode]);
    print_time("Play time", audits->seconds);
    print_time("Average game", plays ? audits->seconds / plays : 0);
    printf("Games that lasted\n");
    for (int i = 0; i < DURATION_CLASSES; i++) {
        char label[40];
        if (DURATION_LIMITS[i])
            snprintf(label, sizeof label, "%d to %d s", duration_start(i), DURATION_LIMITS[i] - 1);
        else
            snprintf(label, sizeof label, "%d s or more", duration_start(i));
        print_count(2, label, audits->durations[i]);
    }
    print_count(0, "Coins", audits->coins);
    print_count(0, "Service credits", audits->service_credits);
    print_count(0, "Credits left", credits->credits);
    print_count(0, "Boots", audits->boots);
    print_count(0, "Unclean stops", audits->unclean_stops);
}

static int run(const struct arguments *arguments)
{
    static struct records records;
    if (!state_read(arguments, RECORD_AUDITS, &records))
        return EXIT_FAILURE;
    if (flag_text(arguments, "json"))
        print_json(&records.audits, &records.credits);
    else
        print_lines(&records.audits, &records.credits);
    return EXIT_SUCCESS;
}

const struct command COMMAND_AUDITS = {
    .name = "books",
    .summary = "Print the counts of plays, coins and boots",
    .flags = {FLAG_STATE, FLAG_JSON},
    .run = run,
};
