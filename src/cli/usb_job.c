/* `usb-job`: root's side of the service menu's USB stick page. A job only writes to the stick, or
 * reads all that it needs and lets go of the stick before the cabinet changes. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "doctor/doctor.h"
#include "snake/base/version.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/os/program.h"
#include "snake/store/boot_partition.h"
#include "snake/store/store.h"
#include "snake/usb/drive.h"
#include "snake/usb/files.h"
#include "snake/usb/mailbox.h"
#include "state.h"

enum { REPORT_BYTES = 256 * 1024 };
enum { POLL_MICROSECONDS = 100 * 1000, MOST_POLLS = 10 * (STORE_CLOSE_SECONDS + 10) };

struct job {
    struct usb_request request;
    struct usb_answer answer;
    struct file_set files; /* that were read from the stick */
};

static enum usb_outcome copy_from_cabinet(struct job *job)
{
    int result = state_snapshot(&job->files, SERVICE_STATE, SYSTEM_CONFIG, &job->answer.unsaved);
    if (result < 0) {
        log_error("cannot read %s or %s: %s", SERVICE_STATE, SYSTEM_CONFIG, strerror(-result));
        return USB_CARD_FAILED;
    }
    return job->request.job == USB_BACK_UP ? usb_back_up(DRIVE_FOLDER, &job->files, &job->answer)
                                           : usb_export(DRIVE_FOLDER, &job->files, &job->answer);
}

static enum usb_outcome save_report(struct job *job)
{
    static char memory[REPORT_BYTES];
    struct buffer text = BUFFER_OF(memory);
    int fd = memfd_create("report", MFD_CLOEXEC);
    int result = fd < 0 || dprintf(fd, "snake-kiosk " SNAKE_VERSION " doctor\n\n") < 0
                     ? -errno
                     : program_run((const char *[]){"/proc/self/exe", "doctor", NULL}, fd);
    if (result >= 0)
        result = lseek(fd, 0, SEEK_SET) < 0 ? -errno : file_read_fd(fd, &text);
    if (fd >= 0)
        close(fd);
    if (result == 0 || result == -EFBIG)
        return usb_write_file(DRIVE_FOLDER, "snake-doctor-", ".txt", buffer_span(&text),
                              &job->answer);
    log_error("cannot run the doctor: %s", strerror(-result));
    return USB_CUT_SHORT;
}

static enum usb_outcome list_backups(struct job *job)
{
    return usb_list_backups(DRIVE_FOLDER, &job->answer);
}

static enum usb_outcome read_backup(struct job *job)
{
    return usb_read_backup(DRIVE_FOLDER, job->request.backup, SYSTEM_CONFIG, &job->files,
                           &job->answer);
}

/* The game ends by itself when it is told, and systemd then removes its runtime folder. Its unit is
 * ordered after this one, so it starts again when this program has ended, however that is. */
static void wait_for_game_to_end(const struct job *job)
{
    struct usb_answer news = job->answer;
    news.outcome = USB_RESTARTING;
    if (access(SERVICE_RUNTIME, F_OK) < 0 || mailbox_answer(SERVICE_RUNTIME, &news) < 0)
        return;
    for (int polls = 0; polls < MOST_POLLS && access(SERVICE_RUNTIME, F_OK) == 0; polls++)
        usleep(POLL_MICROSECONDS);
}

static enum usb_outcome restore(struct job *job)
{
    struct path kept;
    wait_for_game_to_end(job);
    state_take_turn(SERVICE_STATE);
    int result = restore_apply(&job->files, SERVICE_STATE, SYSTEM_CONFIG, &kept);
    if (kept.text[0])
        log_info("what was there before the restore is kept in %s", kept.text);
    if (result < 0)
        log_error("the restore did not finish: %s", strerror(-result));
    return result == 0 ? USB_DONE : result == -EBUSY ? USB_CUT_SHORT : USB_CARD_FAILED;
}

static enum usb_outcome read_levels(struct job *job)
{
    return usb_read_levels(DRIVE_FOLDER, &job->files, &job->answer);
}

static enum usb_outcome add_levels(struct job *job)
{
    bool unlocked = boot_partition_unlock(SYSTEM_CONFIG);
    enum usb_outcome outcome = usb_add_levels(&job->files, SYSTEM_CONFIG, &job->answer);
    if (unlocked)
        boot_partition_lock(SYSTEM_CONFIG);
    return outcome;
}

static const struct steps {
    enum usb_outcome (*with_stick)(struct job *job);
    enum usb_outcome (*afterwards)(struct job *job);
    bool writes; /* to the stick */
} STEPS[USB_JOB_COUNT] = {
    [USB_BACK_UP] = {copy_from_cabinet, .writes = true},
    [USB_LIST_BACKUPS] = {.with_stick = list_backups},
    [USB_RESTORE] = {read_backup, .afterwards = restore},
    [USB_ADD_LEVELS] = {read_levels, .afterwards = add_levels},
    [USB_EXPORT] = {copy_from_cabinet, .writes = true},
    [USB_SAVE_REPORT] = {save_report, .writes = true},
};

static enum usb_outcome carry_out(struct job *job)
{
    const struct steps *steps = &STEPS[job->request.job];
    struct volume volume;
    enum usb_outcome outcome = drive_open(&volume, steps->writes);
    if (outcome == USB_DONE)
        outcome = drive_close(&volume, steps->with_stick(job));
    return outcome == USB_DONE && steps->afterwards ? steps->afterwards(job) : outcome;
}

static int answer_game(const struct usb_answer *answer)
{
    int result = mailbox_answer(SERVICE_RUNTIME, answer);
    if (result < 0)
        log_error("cannot answer the game in %s: %s", SERVICE_RUNTIME, strerror(-result));
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* The job may have been killed while the boot partition was writable, which only it could see. */
static int clear_up(void)
{
    const char *result = getenv("SERVICE_RESULT");
    if (!result || strcmp(result, "success") == 0)
        return EXIT_SUCCESS;
    if (boot_partition_unlock(SYSTEM_CONFIG))
        boot_partition_lock(SYSTEM_CONFIG);
    return answer_game(&(struct usb_answer){.outcome = USB_CUT_SHORT});
}

static int run(const struct arguments *arguments)
{
    static struct job job;
    if (geteuid() != 0) {
        log_error("only root can do this. Choose USB stick in the service menu.");
        return EXIT_FAILURE;
    }
    if (flag_text(arguments, "clear-up"))
        return clear_up();
    job.request = mailbox_take_request(SERVICE_RUNTIME);
    if (job.request.job == USB_NO_JOB) {
        log_info("the game has asked for nothing. Choose USB stick in the service menu.");
        return EXIT_SUCCESS;
    }
    job.answer.job = job.request.job;
    if (job.request.job == USB_CHECK_HEALTH)
        doctor_examine_cabinet(&job.answer.health);
    else
        job.answer.outcome = carry_out(&job);
    file_set_free(&job.files);
    return answer_game(&job.answer);
}

const struct command COMMAND_USB_JOB = {
    .name = "usb-job",
    .is_tool = true,
    .summary = "Do what the service menu has asked of the USB stick",
    .details = "snake-kiosk-usb.service runs it, as root. There is no need to run it by hand.",
    .flags = {{"clear-up", NULL, "instead, tell the game if systemd says that a job was killed"}},
    .run = run,
};
