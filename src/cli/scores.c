#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "snake/os/file.h"
#include "snake/os/json.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "snake/store/paths.h"
#include "state.h"

/* Too large for the stack, and a process runs one command. */
static struct records records;
static char csv_memory[SCORE_CSV_MAX_BYTES + 1];

static void list_table(const struct table *table, json_object *list)
{
    for (int i = 0; i < table->count; i++) {
        const struct score *score = table->entries[i];
        json_object *entry = json_append(list, json_object_new_object());
        json_set_text(entry, "mode", MODES[score->mode].name);
        json_set_text(entry, "speed", SPEEDS[score->speed].name);
        json_set_int(entry, "rank", i + 1);
        json_set_text(entry, "initials", score->initials);
        json_set_int(entry, "score", score->points);
        json_set_int(entry, "length", score->length);
        json_set_int(entry, "game", score->sequence);
    }
}

static void print_table(const struct table *table, bool event)
{
    for (int i = 0; i < table->count; i++) {
        const struct score *score = table->entries[i];
        if (i == 0)
            printf("%s%s, %s\n", event ? "event: " : "", MODES[score->mode].name,
                   SPEEDS[score->speed].name);
        printf("%4d  %s %8d  length %-4d game %lu\n", i + 1, score->initials, score->points,
               score->length, (unsigned long)score->sequence);
    }
}

/* Adds the all-time tables or the event's to `list`, or with NULL prints them. */
static void show_tables(bool event, json_object *list)
{
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++) {
        for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++) {
            struct table table = event ? scores_event_table(&records.scores, mode, speed)
                                       : scores_table(&records.scores, mode, speed);
            if (list)
                list_table(&table, list);
            else
                print_table(&table, event);
        }
    }
}

static int show(const struct arguments *arguments)
{
    if (!state_read(arguments, RECORD_SCORES, &records))
        return EXIT_FAILURE;
    if (flag_text(arguments, "json")) {
        json_object *all = json_object_new_object();
        show_tables(false, json_set(all, "scores", json_object_new_array()));
        if (records.scores.event)
            show_tables(true, json_set(all, "event", json_object_new_array()));
        json_print(all);
        return EXIT_SUCCESS;
    }
    show_tables(false, NULL);
    if (records.scores.count == 0)
        printf("No scores yet in %s.\n", path_of_cabinet_state(flag_text(arguments, "state")).text);
    if (records.scores.event)
        printf("An event is running.\n");
    show_tables(true, NULL);
    return EXIT_SUCCESS;
}

static int export(const struct arguments *arguments)
{
    struct buffer text = BUFFER_OF(csv_memory);
    if (!state_read(arguments, RECORD_SCORES, &records))
        return EXIT_FAILURE;
    score_csv_write(&records.scores, &text);
    bool to_file = arguments->count > 0 && strcmp(arguments->operands[0], "-") != 0;
    FILE *file = to_file ? fopen(arguments->operands[0], "we") : stdout;
    bool written = file && fputs(text.at, file) != EOF;
    if (file && (to_file ? fclose(file) : fflush(file)) == 0 && written)
        return EXIT_SUCCESS;
    log_error("cannot write %s: %s", to_file ? arguments->operands[0] : "the output",
              strerror(errno));
    return EXIT_FAILURE;
}

static int import(const struct arguments *arguments)
{
    static struct score_csv score_csv;
    const char *path = arguments->operands[0];
    char line[CHANGE_MAX_BYTES];
    struct buffer text = BUFFER_OF(csv_memory), change = BUFFER_OF(line);
    struct report report = {0};
    if (file_read_named(path, "a file of scores", &text) < 0)
        return EXIT_FAILURE;
    if (!score_csv_parse(buffer_span(&text), &score_csv, &report)) {
        log_report(strcmp(path, "-") == 0 ? "the input" : path, &report);
        log_error("nothing was imported");
        return EXIT_FAILURE;
    }
    change_write_import(&score_csv, &change);
    return state_change(arguments, buffer_span(&change));
}

static int set_event(const struct arguments *arguments, bool running)
{
    char line[CHANGE_MAX_BYTES];
    struct buffer change = BUFFER_OF(line);
    change_write_event(running, &change);
    return state_change(arguments, buffer_span(&change));
}

static int new_event(const struct arguments *arguments)
{
    return set_event(arguments, true);
}

static int end_event(const struct arguments *arguments)
{
    return set_event(arguments, false);
}

static const struct verb VERBS[] = {
    {"export", "[FILE]", 0, 1, export},
    {"import", "FILE", 1, 1, import},
    {"new-event", .run = new_event},
    {"end-event", .run = end_event},
    {.run = show},
};

const struct command COMMAND_SCORES = {
    .name = "scores",
    .operands = "[VERB...]",
    .most = 2,
    .summary = "Print, export or import the score tables",
    .details = "Alone, it prints the top tens, and those of a running event. The verbs are:\n\n"
               "  export [FILE]           write every score as CSV\n"
               "  import FILE             merge CSV of up to 1 MiB, with the columns mode,\n"
               "                          initials and score; - is the standard input\n"
               "  new-event               start a fresh table beside the all-time one\n"
               "  end-event               drop that table",
    .flags = {FLAG_STATE, FLAG_JSON},
    .verbs = VERBS,
    .run = verb_run,
};
