/* The jobs on a stick's files, with a folder for the stick, and the mailbox that carries them. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/file.h"
#include "snake/records/custom_levels.h"
#include "snake/screen/translate.h"
#include "snake/store/record_format.h"
#include "snake/store/restore.h"
#include "snake/usb/files.h"
#include "snake/usb/mailbox.h"
#include "support/check.h"

#define CONFIG "etc/snake-kiosk.conf"
#define FIRST "snake-backup-001.tar.gz"

static struct file_set release, cabinet, set;
static struct usb_answer answer;
static char level[4096], scratch[32];

static void put(const char *path, const char *text)
{
    assert_int_equal(
        file_entry_write(&(struct file_entry){level, (char *)text, strlen(text)}, path), 0);
}

/* Empty if there is no such file. It lasts until the next call. */
static const char *get(const char *path)
{
    static char memory[1 << 16];
    struct buffer text = BUFFER_OF(memory);
    file_read_at(AT_FDCWD, path, &text);
    return memory;
}

static void copy_release_to(const char *folder)
{
    assert_int_equal(
        file_set_write(&release, &(struct file_tree){.folder = folder, .prefix = BACKUP_STATE}), 0);
}

static void look_at_cabinet(void)
{
    file_set_free(&cabinet);
    assert_int_equal(restore_read_present(&cabinet, "state", CONFIG), 0);
}

/* A cabinet that release 1.0.0 ran on, and an empty stick. */
static int set_up(void **state)
{
    (void)state;
    strcpy(scratch, "/tmp/snake-usb-XXXXXX");
    if (!mkdtemp(scratch) || chdir(scratch) < 0)
        return -1;
    copy_release_to("state");
    put(CONFIG, "[cabinet]\n");
    look_at_cabinet();
    answer = (struct usb_answer){0};
    return mkdir("stick", 0755);
}

static int tear_down(void **state)
{
    (void)state;
    file_set_free(&cabinet);
    file_set_free(&set);
    return chdir("/") | folder_remove(scratch);
}

static enum usb_outcome read_newest(void)
{
    file_set_free(&set);
    assert_int_equal(usb_list_backups("stick", &answer), USB_DONE);
    return usb_read_backup("stick", answer.backups[0].id, CONFIG, &set, &answer);
}

static void add_levels(void)
{
    file_set_free(&set);
    answer = (struct usb_answer){0};
    assert_int_equal(usb_read_levels("stick", &set, &answer), USB_DONE);
    assert_int_equal(usb_add_levels(&set, CONFIG, &answer), USB_DONE);
}

TEST(a_backup_has_our_files_and_no_others_and_reads_back)
{
    put("etc/gpio.txt", "up = 17\n");
    put("etc/wifi.txt", "password = secret\n");
    look_at_cabinet();
    assert_int_equal(usb_back_up("stick", &cabinet, &answer), USB_DONE);
    assert_string_equal(answer.name, FIRST);
    assert_int_equal(read_newest(), USB_DONE);
    assert_non_null(file_set_find(&set, BACKUP_PINS));
    assert_int_equal(set.count, release.count + 3); /* with the config file and the manifest */
}

TEST(numbers_go_on_from_the_highest_and_the_newest_is_listed_first)
{
    put("stick/SNAKE-BACKUP-999.TAR.GZ", "kept");
    put("stick/snake-backup-1000.tar.gz.unfinished", "pulled");
    put("stick/cabinet.tar.gz", "by hand");
    put("stick/._cabinet.tar.gz", "a Mac's");
    assert_int_equal(symlink("../" CONFIG, "stick/link.tar.gz") | symlink("../state", "stick/s"),
                     0);
    assert_int_equal(usb_back_up("stick", &cabinet, &answer), USB_DONE);
    assert_int_equal(usb_list_backups("stick", &answer), USB_DONE);
    assert_int_equal(answer.count, 3);
    assert_string_equal(answer.backups[0].name, "snake-backup-1001.tar.gz");
    assert_string_equal(answer.backups[2].name, "cabinet.tar.gz");
    assert_string_equal(get("stick/SNAKE-BACKUP-999.TAR.GZ"), "kept");
    for (int i = 0; i < USB_MAX_BACKUPS; i++)
        assert_int_equal(close(creat(FORMAT("stick/snake-backup-%03d.tar.gz", i + 1), 0644)), 0);
    assert_int_equal(usb_list_backups("stick", &answer), USB_DONE);
    assert_int_equal(answer.count, USB_MAX_BACKUPS);
    assert_string_equal(answer.backups[USB_MAX_BACKUPS - 1].name, "snake-backup-003.tar.gz");
}

TEST(a_backup_that_is_missing_changed_damaged_or_too_new_is_named_so)
{
    assert_int_equal(usb_list_backups("stick", &answer), USB_NO_BACKUP);
    assert_int_equal(usb_back_up("stick", &cabinet, &answer), USB_DONE);
    assert_int_equal(usb_list_backups("stick", &answer), USB_DONE);
    assert_int_equal(truncate("stick/" FIRST, 400), 0);
    assert_int_equal(usb_read_backup("stick", answer.backups[0].id, CONFIG, &set, &answer),
                     USB_NO_BACKUP);
    assert_int_equal(read_newest(), USB_DAMAGED_BACKUP);
    put("state/scores", "snake-kiosk scores 99\n");
    look_at_cabinet();
    assert_int_equal(usb_back_up("stick", &cabinet, &answer), USB_DONE);
    assert_int_equal(read_newest(), USB_NEWER_BACKUP);
}

TEST(a_copy_of_a_state_folder_is_restored_and_the_levels_stay)
{
    struct path kept;
    copy_release_to("stick/snake-kiosk");
    put("etc/levels/mine.level", level);
    assert_int_equal(read_newest(), USB_DONE);
    assert_int_equal(restore_apply(&set, "new", CONFIG, &kept), 0);
    assert_contains(get("new/books"), "coins 9\n");
    assert_string_equal(get("etc/levels/mine.level"), level);
    put("stick/snake-kiosk/scores", "Arsenal 2, Chelsea 1\n");
    assert_int_equal(read_newest(), USB_DAMAGED_BACKUP);
}

TEST(a_link_in_the_state_folder_leads_nowhere)
{
    struct path kept;
    put("elsewhere/letter", "private");
    assert_int_equal(symlink("../elsewhere", "state/restore.ready"), 0);
    look_at_cabinet();
    assert_null(file_set_find(&cabinet, BACKUP_STATE "letter"));
    assert_int_equal(restore_apply(&cabinet, "state", CONFIG, &kept), 0);
    assert_string_equal(get(FORMAT("%s/state/letter", kept.text)), "");
    assert_string_equal(get("elsewhere/letter"), "private");
}

TEST(good_levels_are_added_and_bad_ones_named)
{
    assert_int_equal(usb_read_levels("stick", &set, &answer), USB_NO_LEVELS);
    put("stick/what?.level.txt", level);
    put("stick/levels/plain", level);
    put("stick/levels/typo.level", FORMAT("\n\nsped = 3\n%.300s", level));
    put("stick/levels/.DS_Store", "a Mac's");
    put("stick/shopping.txt", "apples");
    assert_int_equal(symlink("levels/plain", "stick/link.level") | mkfifo("stick/pipe.level", 0644),
                     0);
    add_levels();
    assert_int_equal(answer.count, 2);
    assert_int_equal(answer.refused, 1);
    assert_string_equal(answer.mistakes[0].file, "typo.level");
    assert_int_equal(answer.mistakes[0].line, 3);
    assert_contains(answer.mistakes[0].cause, "sped");
    assert_string_equal(get("etc/levels/what_.level.txt"), level);
    assert_string_equal(get("etc/levels/typo.level"), "");
}

TEST(a_level_that_is_replaced_is_kept_and_a_full_menu_is_named)
{
    put("etc/levels/0.level", "the owner's first try");
    for (int i = 1; i < MAX_CUSTOM_LEVELS; i++)
        assert_int_equal(link(CONFIG, FORMAT("etc/levels/%d.level", i)), 0);
    FILE *all = fopen(CONFIG, "w");
    assert_true(all && fputs(level, all) >= 0 && fclose(all) == 0);
    for (const char *name = "01ab"; *name; name++)
        put(FORMAT("stick/%c.level", *name), level);
    add_levels();
    assert_string_equal(get("etc/levels/0.level.old"), "the owner's first try");
    assert_int_equal(answer.unchanged, 1);
    assert_int_equal(answer.count, 1);
    assert_int_equal(answer.refused, 2);
    assert_contains(answer.mistakes[0].cause, "the menu is full");
}

TEST(an_export_has_the_scores_the_takings_and_past_events_with_replays)
{
    static struct records records;
    char memory[1024];
    struct buffer event = BUFFER_OF(memory);
    records_init(&records);
    record_read(RECORD_SCORES, &records, span_of(get("state/scores")), NULL, NULL);
    event_write(&records.scores, &event);
    put("state/events/1.event", "torn");
    put("state/events/2.event", event.at);
    put("state/scores.previous", FORMAT("%s", get("state/scores")));
    put("state/scores", "torn");
    look_at_cabinet();
    assert_int_equal(usb_export("stick", &cabinet, &answer), USB_DONE);
    assert_int_equal(answer.count, 3 + 4 + 1 + 1 + 2);
    assert_int_equal(chdir("stick/snake-scores-001"), 0);
    assert_contains(get("scores.csv"), "\nclassic,normal,'---,255,20,no\n");
    assert_contains(get("statistics.csv"), "item,count\ncoins,9\n");
    assert_contains(get("takings.csv"), "\nsince the last collection,,9,,\nall time,,9,,\n");
    assert_string_equal(get("event-1/damaged.txt"), "torn");
    assert_contains(get("event-2/scores.csv"), "\nversus,normal,'---,640,3,yes\n");
    assert_contains(get("event-2/replays/versus-normal-----640-game-4.replay"),
                    "snake-kiosk replay");
}

TEST(an_export_has_a_row_for_each_collection_and_currency)
{
    static struct records records;
    char memory[2048];
    struct buffer books = BUFFER_OF(memory);
    records_init(&records);
    takings_add(&records.takings, &(struct sum){3, 150, "€"});
    takings_collect(&records.takings, 20270131);
    takings_add(&records.takings, &(struct sum){1, 50000, "=\"A,"});
    record_write(RECORD_AUDITS, &records, span_of(""), &books);
    put("state/books", books.at);
    look_at_cabinet();
    assert_int_equal(usb_export("stick", &cabinet, &answer), USB_DONE);
    assert_contains(get("stick/snake-scores-001/takings.csv"),
                    "\nall time,,3,1.50,\"€\"\nall time,,1,500,\"'=\"\"A,\"\n"
                    "collection 1,2027-01-31,3,1.50,\"€\"\n");
}

TEST(scores_that_cannot_be_read_are_not_exported_as_none)
{
    put("state/scores", "torn");
    put("state/scores.previous", "torn");
    look_at_cabinet();
    assert_int_equal(usb_export("stick", &cabinet, &answer), USB_CARD_FAILED);
    assert_int_equal(rmdir("stick"), 0);
}

TEST(the_mailbox_carries_each_request_and_answer_once)
{
    put("run/wants-usb-format-1", "");
    assert_int_equal(mailbox_take_request("run").job, USB_NO_JOB);
    for (enum usb_job job = USB_BACK_UP; job < USB_JOB_COUNT; job++) {
        assert_int_equal(mailbox_ask("run", (struct usb_request){job, UINT32_MAX}), 0);
        struct usb_request request = mailbox_take_request("run");
        assert_true(request.job == job && request.backup == UINT32_MAX);
    }
    assert_int_equal(symlink("../" CONFIG, "run/usb-answer"), 0);
    assert_int_equal(mailbox_answer("run", &(struct usb_answer){USB_EXPORT, .count = 7}), 0);
    assert_string_equal(get(CONFIG), "[cabinet]\n");
    assert_true(mailbox_take_answer("run", &answer) && answer.count == 7);
    assert_false(mailbox_take_answer("run", &answer));
    put("run/usb-answer", "another release's");
    assert_true(mailbox_take_answer("run", &answer) && answer.outcome == USB_CUT_SHORT);
    assert_int_equal(rmdir("run"), 0);
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_backup_has_our_files_and_no_others_and_reads_back),
        IN_SCRATCH(numbers_go_on_from_the_highest_and_the_newest_is_listed_first),
        IN_SCRATCH(a_backup_that_is_missing_changed_damaged_or_too_new_is_named_so),
        IN_SCRATCH(a_copy_of_a_state_folder_is_restored_and_the_levels_stay),
        IN_SCRATCH(a_link_in_the_state_folder_leads_nowhere),
        IN_SCRATCH(good_levels_are_added_and_bad_ones_named),
        IN_SCRATCH(a_level_that_is_replaced_is_kept_and_a_full_menu_is_named),
        IN_SCRATCH(an_export_has_the_scores_the_takings_and_past_events_with_replays),
        IN_SCRATCH(an_export_has_a_row_for_each_collection_and_currency),
        IN_SCRATCH(scores_that_cannot_be_read_are_not_exported_as_none),
        IN_SCRATCH(the_mailbox_carries_each_request_and_answer_once),
    };
    snprintf(level, sizeof level, "%s", get("src/game/levels/stages/1-1-first-bite.level"));
    restore_read_state(&release, "tests/releases/1.0.0/state");
    int failed = cmocka_run_group_tests_name("usb jobs", tests, NULL, NULL);
    file_set_free(&release);
    return failed;
}
