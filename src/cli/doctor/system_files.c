/* How the doctor looks at a machine. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "doctor.h"
#include "snake/os/file.h"

struct path doctor_path(const struct doctor *doctor, const char *path)
{
    struct path whole;
    const char *joint = doctor->root[0] && path[0] != '/' ? "/" : "";
    snprintf(whole.text, sizeof whole.text, "%s%s%s", doctor->root, joint, path);
    return whole;
}

bool doctor_sees(const struct doctor *doctor, const char *path)
{
    struct stat status;
    return lstat(doctor_path(doctor, path).text, &status) == 0;
}

glob_t doctor_find(const struct doctor *doctor, const char *pattern)
{
    char memory[2 * PATH_MAX];
    struct buffer whole = BUFFER_OF(memory);
    glob_t found = {0};
    for (const char *at = doctor->root; *at; at++)
        buffer_print(&whole, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
    buffer_add(&whole, span_of(pattern));
    glob(whole.at, 0, NULL, &found);
    return found;
}

struct small_file read_text_file(const char *folder, const char *name)
{
    struct small_file file;
    struct path path;
    struct buffer text = BUFFER_OF(file.text);
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    file.length = file_read_at(AT_FDCWD, path.text, &text) == 0 ? text.length : 0;
    file.length -= file.length > 0 && file.text[file.length - 1] == '\n';
    file.text[file.length] = '\0';
    return file;
}

bool doctor_find_process(const struct doctor *doctor, bool (*wanted)(const char *folder),
                         struct path *folder)
{
    glob_t processes = doctor_find(doctor, "/proc/[0-9]*");
    bool found = false;
    for (size_t i = 0; i < processes.gl_pathc && !found; i++) {
        snprintf(folder->text, sizeof folder->text, "%s", processes.gl_pathv[i]);
        found = wanted(folder->text);
    }
    globfree(&processes);
    return found;
}

static bool is_game(const char *folder)
{
    if (strcmp(read_text_file(folder, "comm").text, "snake-kiosk") != 0)
        return false;
    struct small_file words = read_text_file(folder, "cmdline"); /* each ends with a zero */
    size_t second = strlen(words.text) + 1;
    return second < words.length && strcmp(words.text + second, "run") == 0;
}

bool doctor_find_game(const struct doctor *doctor, struct path *folder)
{
    return doctor_find_process(doctor, is_game, folder);
}

bool doctor_sees_unit(const struct doctor *doctor)
{
    return doctor_sees(doctor, "/usr/local/lib/systemd/system/snake-kiosk.service") ||
           doctor_sees(doctor, "/usr/lib/systemd/system/snake-kiosk.service") ||
           doctor_sees(doctor, "/lib/systemd/system/snake-kiosk.service") ||
           doctor_sees(doctor, "/etc/systemd/system/snake-kiosk.service");
}
