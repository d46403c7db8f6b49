#include <stdlib.h>

#include "snake/os/json.h"
#include "snake/store/change.h"
#include "state.h"

static json_object *json_of_cash(const struct cash *cash, json_object *object)
{
    json_set_int(object, "coins", cash->coins);
    json_object *money = json_set(object, "money", json_object_new_array());
    for (const struct sum *sum = cash->sums; sum < cash->sums + cash->count; sum++) {
        char memory[32];
        struct buffer amount = BUFFER_OF(memory);
        json_object *entry = json_append(money, json_object_new_object());
        money_write(sum->hundredths, '.', &amount);
        json_set_text(entry, "currency", sum->currency);
        json_set(entry, "amount", json_object_new_double_s((double)sum->hundredths / 100, memory));
        json_set_int(entry, "coins", sum->coins);
    }
    return object;
}

static json_object *json_of_takings(const struct takings *takings)
{
    json_object *all = json_object_new_object();
    json_set(all, "uncollected", json_of_cash(&takings->uncollected, json_object_new_object()));
    json_set(all, "all_time", json_of_cash(&takings->all_time, json_object_new_object()));
    json_object *collections = json_set(all, "collections", json_object_new_array());
    for (int i = 0; i < takings->count; i++) {
        const struct collection *collection = &takings->collections[i];
        json_object *entry = json_append(collections, json_object_new_object());
        json_set_int(entry, "number", collection->number);
        json_set_text(entry, "date",
                      collection->day == NO_DAY ? NULL : day_name(collection->day).text);
        json_of_cash(&collection->cash, entry);
    }
    return all;
}

static void print_json(const struct records *records)
{
    const struct audits *audits = &records->audits;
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
    json_set_int(all, "coins", records->takings.all_time.coins);
    json_set_int(all, "service_credits", audits->service_credits);
    json_set_int(all, "credits", records->credits.credits);
    json_set_int(all, "boots", audits->boots);
    json_set_int(all, "unclean_stops", audits->unclean_stops);
    json_set(all, "takings", json_of_takings(&records->takings));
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

static void print_cash(const char *label, const struct cash *cash)
{
    char memory[CASH_TEXT_SIZE];
    struct buffer text = BUFFER_OF(memory);
    cash_write(cash, &text);
    printf("  %-27s%s\n", label, text.at);
}

static void print_takings(const struct takings *takings)
{
    printf("Takings\n");
    print_cash("since the last collection", &takings->uncollected);
    print_cash("all time", &takings->all_time);
    for (int i = 0; i < takings->count; i++) {
        const struct collection *collection = &takings->collections[i];
        char label[48];
        snprintf(label, sizeof label, "collection %d %s", collection->number,
                 day_name(collection->day).text);
        print_cash(label, &collection->cash);
    }
}

static void print_lines(const struct records *records)
{
    const struct audits *audits = &records->audits;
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
    print_count(0, "Coins", records->takings.all_time.coins);
    print_count(0, "Service credits", audits->service_credits);
    print_count(0, "Credits left", records->credits.credits);
    print_count(0, "Boots", audits->boots);
    print_count(0, "Unclean stops", audits->unclean_stops);
    print_takings(&records->takings);
}

static int do_job(const struct arguments *arguments, enum books_job job)
{
    char line[40];
    struct buffer change = BUFFER_OF(line);
    change_write_books(job, &change);
    return state_change(arguments, buffer_span(&change));
}

static int run(const struct arguments *arguments)
{
    static struct records records;
    int jobs = 0, job = 0;
    for (int i = 0; i < BOOKS_JOB_COUNT; i++) {
        if (flag_text(arguments, BOOKS_JOBS[i])) {
            jobs++;
            job = i;
        }
    }
    if (jobs > 0 && jobs + !!flag_text(arguments, "json") > 1)
        return usage_error(arguments->command, "--%s goes with no other flag but --state",
                           BOOKS_JOBS[job]);
    if (jobs > 0)
        return do_job(arguments, (enum books_job)job);
    if (!state_read(arguments, RECORD_AUDITS, &records))
        return EXIT_FAILURE;
    if (flag_text(arguments, "json"))
        print_json(&records);
    else
        print_lines(&records);
    return EXIT_SUCCESS;
}

const struct command COMMAND_AUDITS = {
    .name = "books",
    .summary = "Print the takings, and the counts of plays, coins and boots",
    .flags = {FLAG_STATE,
              FLAG_JSON,
              {"collect", NULL, "record that the cash box was emptied"},
              {"clear-credits", NULL, "take away the credits that are left"},
              {"forget-switches", NULL, "forget which switches take coins"}},
    .run = run,
};
