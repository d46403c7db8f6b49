/* The folder for a spreadsheet: the scores, takings and statistics, and a folder for each event. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/os/log.h"
#include "snake/store/record_format.h"
#include "snake/store/restore.h"
#include "snake/store/score_csv.h"
#include "snake/usb/files.h"

#define EVENTS BACKUP_STATE "events/"

struct gathering {
    const struct file_set *cabinet;
    struct file_set files;
    struct records records;
    bool old_books;
    char text[SCORE_CSV_EXPORT_BYTES];
};

/* As the game would load it: from the copy before, if the file is damaged. */
static int read_record(struct gathering *gathering, enum record record)
{
    static const char *const COPIES[] = {"", ".previous"};
    int result = 0;
    for (int i = 0; i < COUNT_OF(COPIES); i++) {
        struct report report = {0};
        char path[64];
        snprintf(path, sizeof path, BACKUP_STATE "%s%s", record_name(record), COPIES[i]);
        const struct file_entry *entry = file_set_find(gathering->cabinet, path);
        if (!entry)
            continue;
        enum document_state state =
            record_read(record, &gathering->records, file_entry_span(entry), NULL, &report);
        log_report(path, &report);
        if (record == RECORD_AUDITS)
            gathering->old_books = record_is_old_books(file_entry_span(entry));
        if (state != DOCUMENT_DAMAGED)
            return state == DOCUMENT_VALID ? 0 : -EBADMSG;
        result = -EBADMSG;
    }
    return result;
}

/* It is the owner's text, which a spreadsheet must not take for a formula. */
static void write_currency(const char *currency, struct buffer *out)
{
    buffer_print(out, "\"%s", strchr("=+-@", currency[0]) ? "'" : "");
    for (const char *letter = currency; *letter; letter++)
        buffer_print(out, "%s%c", *letter == '"' ? "\"" : "", *letter);
    buffer_print(out, "\"");
}

static void write_cash(const char *period, const char *date, const struct cash *cash,
                       struct buffer *out)
{
    struct sum parts[MAX_CURRENCIES + 1];
    int count = cash_parts(cash, parts);
    for (const struct sum *part = parts; part < parts + count; part++) {
        buffer_print(out, "%s,%s,%d,", period, date, part->coins);
        if (part->currency[0]) {
            money_write(part->hundredths, '.', out);
            buffer_print(out, ",");
            write_currency(part->currency, out);
        }
        buffer_print(out, "%s\n", part->currency[0] ? "" : ",");
    }
}

/* Without the byte order mark, Excel garbles the euro sign. */
static int add_takings(struct gathering *gathering)
{
    const struct takings *takings = &gathering->records.takings;
    struct buffer out = BUFFER_OF(gathering->text);
    buffer_print(&out, "\xef\xbb\xbf%s", "period,date,coins,amount,currency\n");
    write_cash("since the last collection", "", &takings->uncollected, &out);
    write_cash("all time", "", &takings->all_time, &out);
    for (int i = 0; i < takings->count; i++) {
        const struct collection *collection = &takings->collections[i];
        char period[32];
        snprintf(period, sizeof period, "collection %d", collection->number);
        write_cash(period, day_name(collection->day).text, &collection->cash, &out);
    }
    return file_set_add_copy(&gathering->files, "takings.csv", buffer_span(&out));
}

static int add_statistics(struct gathering *gathering)
{
    const struct audits *audits = &gathering->records.audits;
    struct buffer out = BUFFER_OF(gathering->text);
    buffer_print(&out, "item,count\n");
    buffer_print(&out, "coins,%d\n", gathering->records.takings.all_time.coins);
    buffer_print(&out, "service credits,%d\n", audits->service_credits);
    buffer_print(&out, "credits left,%d\n", gathering->records.credits.credits);
    buffer_print(&out, "plays,%d\n", audits_total_plays(audits));
    for (int mode = 0; mode < MODE_COUNT; mode++)
        buffer_print(&out, "plays of %s,%d\n", MODES[mode].name, audits->plays[mode]);
    buffer_print(&out, "seconds played,%d\n", audits->seconds);
    buffer_print(&out, "boots,%d\n", audits->boots);
    buffer_print(&out, "unclean stops,%d\n", audits->unclean_stops);
    return file_set_add_copy(&gathering->files, "statistics.csv", buffer_span(&out));
}

/* Not every score has one. */
static int add_replay(struct gathering *gathering, const char *folder, const struct score *score)
{
    char path[160];
    snprintf(path, sizeof path, BACKUP_STATE "replays/%" PRIu32 ".replay", score->sequence);
    const struct file_entry *replay = file_set_find(gathering->cabinet, path);
    if (!replay)
        return 0;
    struct replay_name name = replay_name_of(score);
    usb_make_name_portable(name.text);
    snprintf(path, sizeof path, "%sreplays/%s", folder, name.text);
    int result = file_set_add_copy(&gathering->files, path, file_entry_span(replay));
    return result == -EEXIST ? 0 : result;
}

/* To read, or to print for the prize table. */
static int add_ranking(struct gathering *gathering, const char *folder)
{
    const struct scores *scores = &gathering->records.scores;
    struct buffer out = BUFFER_OF(gathering->text);
    char path[64];
    snprintf(path, sizeof path, "%sranking.txt", folder);
    buffer_print(&out, "%s\r\n\r\n", contest_describe(&scores->contest).text);
    for (const struct score *best = scores->entries; best < scores->entries + scores->count; best++)
        if (best->rank)
            buffer_print(&out, "%4d  %-8s %8d\r\n", best->rank, best->player, best->points);
    return file_set_add_copy(&gathering->files, path, buffer_span(&out));
}

/* `folder` is empty, or ends in '/'. */
static int add_scores(struct gathering *gathering, const char *folder)
{
    const struct scores *scores = &gathering->records.scores;
    struct buffer out = BUFFER_OF(gathering->text);
    char path[64];
    snprintf(path, sizeof path, "%sscores.csv", folder);
    score_csv_write(scores, &out);
    int result = file_set_add_copy(&gathering->files, path, buffer_span(&out));
    if (result == 0 && scores->contest.on)
        result = add_ranking(gathering, folder);
    for (int i = 0; result == 0 && i < scores->count; i++)
        result = add_replay(gathering, folder, &scores->entries[i]);
    return result;
}

/* A damaged event must not keep the rest from the owner, so it is copied as it is. */
static int add_event(struct gathering *gathering, const struct file_entry *entry)
{
    struct report report = {0};
    char path[64];
    int number = usb_number_of(entry->path, EVENTS);
    snprintf(path, sizeof path, EVENTS "%d.event", number);
    if (strcmp(path, entry->path) != 0)
        return 0;
    bool whole =
        event_read(&gathering->records.scores, file_entry_span(entry), &report) == DOCUMENT_VALID;
    log_report(entry->path, &report);
    snprintf(path, sizeof path, "event-%d/%s", number, whole ? "" : "damaged.txt");
    return whole ? add_scores(gathering, path)
                 : file_set_add_copy(&gathering->files, path, file_entry_span(entry));
}

static int gather(struct gathering *gathering)
{
    static const enum record NEEDED[] = {RECORD_SCORES, RECORD_AUDITS};
    int result = 0;
    records_init(&gathering->records);
    for (int i = 0; result == 0 && i < COUNT_OF(NEEDED); i++)
        result = read_record(gathering, NEEDED[i]);
    if (result == 0 && gathering->old_books)
        result = read_record(gathering, RECORD_OLD_CREDITS);
    if (result == 0)
        result = add_takings(gathering);
    if (result == 0)
        result = add_statistics(gathering);
    if (result == 0)
        result = add_scores(gathering, "");
    for (int i = 0; result == 0 && i < gathering->cabinet->count; i++)
        result = add_event(gathering, &gathering->cabinet->entries[i]);
    return result;
}

enum usb_outcome usb_export(const char *stick, const struct file_set *cabinet,
                            struct usb_answer *answer)
{
    struct gathering *gathering = calloc(1, sizeof *gathering);
    if (!gathering)
        return USB_CUT_SHORT;
    gathering->cabinet = cabinet;
    int result = gather(gathering);
    if (result < 0)
        log_error("cannot gather the scores and takings: %s", strerror(-result));
    enum usb_outcome outcome =
        result < 0 ? USB_CARD_FAILED
                   : usb_write_folder(stick, "snake-scores-", &gathering->files, answer);
    file_set_free(&gathering->files);
    free(gathering);
    return outcome;
}
