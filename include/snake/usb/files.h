/* The jobs' work with the files of a stick, which is mounted on the folder `stick`. No link on it
 * is followed, and nothing that was on it is changed or removed. */
#ifndef SNAKE_USB_FILES_H
#define SNAKE_USB_FILES_H

#include "snake/base/usb_job.h"
#include "snake/store/file_set.h"

#define USB_BACKUP_STEM "snake-backup-"

/* What 0 or a negative errno from the stick means to the owner. */
enum usb_outcome usb_outcome_of(int result);

/* Write STEM, the next free number and SUFFIX, which gets that name only once it is whole. */
enum usb_outcome usb_write_file(const char *stick, const char *stem, const char *suffix,
                                struct span data, struct usb_answer *answer);
enum usb_outcome usb_write_folder(const char *stick, const char *stem, const struct file_set *files,
                                  struct usb_answer *answer);
/* The number after the stem that a name begins with, or 0. */
int usb_number_of(const char *name, const char *stem);

/* `cabinet` is what restore_read_present() reads. */
enum usb_outcome usb_back_up(const char *stick, const struct file_set *cabinet,
                             struct usb_answer *answer);
enum usb_outcome usb_export(const char *stick, const struct file_set *cabinet,
                            struct usb_answer *answer);

/* In the stick's top folder: each .tar.gz, and each copy of a state folder. */
enum usb_outcome usb_list_backups(const char *stick, struct usb_answer *answer);
/* Reads and checks one of those, for restore_apply(). A state folder is joined by the levels beside
 * `config`, so that they stay. */
enum usb_outcome usb_read_backup(const char *stick, uint32_t id, const char *config,
                                 struct file_set *backup, struct usb_answer *answer);

/* Reads the good ones among *.level and the files in levels/, and lists the others' mistakes. */
enum usb_outcome usb_read_levels(const char *stick, struct file_set *levels,
                                 struct usb_answer *answer);
/* Puts those beside `config`. One that has such a name already is kept as NAME.old. */
enum usb_outcome usb_add_levels(const struct file_set *levels, const char *config,
                                struct usb_answer *answer);

/* Replaces each byte that FAT or Windows refuses in a name. */
void usb_make_name_portable(char *name);

#endif
