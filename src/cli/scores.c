#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "events.h"
#include "snake/game/recorder.h"
#include "snake/os/file.h"
#include "snake/os/json.h"
#include "snake/os/log.h"
#include "snake/os/output_file.h"
#include "snake/store/change.h"
#include "snake/store/level_folder.h"
#include "snake/store/paths.h"
#include "state.h"

/* Too large for the stack, and a process runs one command. */
static struct records records;
static struct custom_levels custom_levels;
static char csv_memory[SCORE_CSV_EXPORT_BYTES];

static bool is_on_house_level(const struct score *score)
{
    return score->mode == MODE_CUSTOM && score->variant;
}

/* NULL unless it was played on one of the levels that the owner has now. */
static const char *level_name_of(const struct score *score)
{
    return is_on_house_level(score) ? custom_levels_name(&custom_levels, score->variant) : NULL;
}

static void load_level_names(const char *config)
{
    struct level_folder folder = {0};
    bool needed = false;
    for (int i = 0; i < records.scores.count; i++)
        needed |= is_on_house_level(&records.scores.entries[i]);
    if (needed)
        level_folder_load(&folder, config, &custom_levels, NULL);
    level_folder_free(&folder);
}

static void print_heading(const struct score *score, bool event)
{
    printf("%s%s", event ? "event: " : "", MODES[score->mode].name);
    if (score->variant)
        printf(" %s", variant_name(score->mode, score->variant).text);
    if (level_name_of(score))
        printf(" (%s)", level_name_of(score));
    printf(", %s\n", SPEEDS[score->speed].name);
}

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
        if (score->variant)
            json_set_text(entry, "table", variant_name(score->mode, score->variant).text);
        if (level_name_of(score))
            json_set_text(entry, "level", level_name_of(score));
    }
}

static void print_table(const struct table *table, bool event)
{
    for (int i = 0; i < table->count; i++) {
        const struct score *score = table->entries[i];
        if (i == 0)
            print_heading(score, event);
        printf("%4d  %s %8d  length %-4d game %lu\n", i + 1, score->initials, score->points,
               score->length, (unsigned long)score->sequence);
    }
}

/* Adds the all-time tables or the event's to `list`, or with NULL prints them. */
static void show_tables(bool event, json_object *list)
{
    const struct scores *scores = &records.scores;
    for (const struct score *best = scores_next_table(scores, NULL, 1); best;) {
        struct table_id id = score_table_id(best);
        struct table table = event ? scores_event_table(scores, id) : scores_table(scores, id);
        if (list)
            list_table(&table, list);
        else
            print_table(&table, event);
        best = scores_next_table(scores, &id, 1);
    }
}

/* The cabinet's scores, or those of the ended event that --event names. Returns an exit status. */
static int load(const struct arguments *arguments)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    int event = 0;
    if (!flag_int(arguments, "event", 1, INT32_MAX, &event))
        return EXIT_USAGE;
    bool read = event ? store_peek_event(folder.text, event, &records.scores)
                      : state_read(arguments, RECORD_SCORES, &records);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int show(const struct arguments *arguments)
{
    const char *stray = flag_among(arguments, "replays " CONTEST_FLAGS);
    if (stray)
        return usage_error(arguments->command, "--%s needs the verb %s", stray,
                           strcmp(stray, "replays") == 0 ? "export" : "new-event");
    int status = load(arguments);
    if (status != EXIT_SUCCESS)
        return status;
    load_level_names(flag_text(arguments, "config"));
    bool ended = flag_text(arguments, "event"), contest = records.scores.contest.on;
    if (flag_text(arguments, "json")) {
        json_object *all = json_object_new_object();
        show_tables(ended, json_set(all, "scores", json_object_new_array()));
        if (records.scores.event)
            show_tables(true, json_set(all, "event", json_object_new_array()));
        if (contest)
            events_show_contest(&records.scores, all);
        json_print(all);
        return EXIT_SUCCESS;
    }
    if (!ended || !contest)
        show_tables(false, NULL);
    if (records.scores.count == 0)
        printf("No scores yet in %s.\n", path_of_cabinet_state(flag_text(arguments, "state")).text);
    if (records.scores.event)
        printf("An event is running.\n");
    if (contest)
        events_show_contest(&records.scores, NULL);
    else if (!ended)
        show_tables(true, NULL);
    return EXIT_SUCCESS;
}

/* Whether a file has something in it, and is not just an export of no scores. */
static bool has_content(const char *path, const struct buffer *empty_export)
{
    struct stat status;
    char memory[100];
    struct buffer text = BUFFER_OF(memory);
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
           (file_read_at(AT_FDCWD, path, &text) < 0 || strcmp(memory, empty_export->at) != 0);
}

static int write_file(const char *path, struct span text)
{
    struct output_file file;
    int result = output_file_open(&file, path);
    if (result == 0)
        result = output_file_close(
            &file, fwrite(text.at, 1, text.length, file.stream) < text.length ? -errno : 0);
    if (result < 0)
        log_error("cannot write %s: %s", path, strerror(-result));
    return result;
}

/* Not every score has one. */
static bool copy_replays(const char *folder, const char *to)
{
    static char memory[REPLAY_MAX_BYTES + 1];
    if (mkdir(to, 0777) < 0 && errno != EEXIST) {
        log_error("cannot make %s: %s", to, strerror(errno));
        return false;
    }
    for (int i = 0; i < records.scores.count; i++) {
        const struct score *score = &records.scores.entries[i];
        struct buffer text = BUFFER_OF(memory);
        char path[PATH_MAX + sizeof(struct replay_name)];
        snprintf(path, sizeof path, "%s/replays/%lu.replay", folder,
                 (unsigned long)score->sequence);
        int result = file_read_at(AT_FDCWD, path, &text);
        if (result == -ENOENT)
            continue;
        if (result < 0)
            log_error("cannot read %s: %s", path, strerror(-result));
        snprintf(path, sizeof path, "%s/%s", to, replay_name_of(score).text);
        if (result < 0 || write_file(path, buffer_span(&text)) < 0)
            return false;
    }
    return true;
}

static int export(const struct arguments *arguments)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    struct buffer text = BUFFER_OF(csv_memory);
    int status = load(arguments);
    if (status != EXIT_SUCCESS)
        return status;
    const char *replays = flag_text(arguments, "replays");
    if (replays && !copy_replays(restore_current_state(folder.text).text, replays))
        return EXIT_FAILURE;
    score_csv_write(&records.scores, &text);
    const char *path = arguments->count > 0 ? arguments->operands[0] : "-";
    if (strcmp(path, "-") == 0)
        return fputs(text.at, stdout) == EOF ? EXIT_FAILURE : EXIT_SUCCESS;
    bool mistyped = flag_text(arguments, "state") && access(folder.text, F_OK) < 0;
    if (records.scores.count == 0 && (mistyped || has_content(path, &text))) {
        log_error("%s %s, so %s is left as it was. Check --state.", folder.text,
                  mistyped ? "does not exist" : "has no scores", path);
        return EXIT_FAILURE;
    }
    return write_file(path, buffer_span(&text)) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int import(const struct arguments *arguments)
{
    static struct score_csv score_csv;
    const char *path = arguments->operands[0];
    char line[CHANGE_MAX_BYTES];
    struct buffer text = buffer_over(csv_memory, SCORE_CSV_MAX_BYTES + 1), change = BUFFER_OF(line);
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

static const struct verb VERBS[] = {
    {"export", "[FILE]", 0, 1, export, "event replays"},
    {"import", "FILE", 1, 1, .run = import},
    {"new-event", .run = events_begin, .flag = "config " CONTEST_FLAGS},
    {"end-event", .run = events_end},
    {"events", .run = events_list, .flag = "json"},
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
               "  new-event               start a fresh table beside the all-time one; with\n"
               "                          --name or any flag after it, a contest\n"
               "  end-event               end the event; both keep its results in a file\n"
               "  events                  list the events that have ended",
    .flags = {FLAG_STATE,
              {"config", "FILE", "the config file beside the levels, to name their tables"},
              {"event", "N", "print or export an event that has ended"},
              FLAG_JSON,
              {"replays", "DIR", "with export, copy the replays there too"},
              {"name", "TEXT", "a contest's name, of up to 24 characters"},
              {"mode", "MODE", "arcade (the default), classic, stages, time-attack or strict"},
              {"level", "NAME", "a house level, instead of a mode"},
              {"speed", "SPEED", "gentle, slow, normal (the default) or fast"},
              {"seed", "N", "start every game from this seed"},
              {"time-cap", "SECONDS", "end every game after so long, from 10 to 3600"},
              {"no-pause", NULL, "forbid pausing"},
              {"tickets", NULL, "players sign with a number, not a name"}},
    .verbs = VERBS,
    .run = verb_run,
};
