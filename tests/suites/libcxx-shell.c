// libc++'s file system tests prepare their folders with three shell commands. Kiln has no shell, so
// those tests are linked with this.
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int remove_tree(const char* path) {
  struct stat status;
  if (lstat(path, &status)) return errno == ENOENT ? 0 : -1;
  if (S_ISDIR(status.st_mode)) {
    chmod(path, 0777);
    struct dirent** entries;
    const int count = scandir(path, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
      const char* name = entries[i]->d_name;
      char child[PATH_MAX];
      snprintf(child, sizeof child, "%s/%s", path, name);
      if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) remove_tree(child);
      free(entries[i]);
    }
    if (count >= 0) free(entries);
  }
  return remove(path);
}

int system(const char* command) {
  char path[PATH_MAX];
  if (sscanf(command, "mkdir -p %s", path) == 1) return mkdir(path, 0777);
  if (sscanf(command, "rm -rf %s", path) == 1) return remove_tree(path);
  // It only precedes `rm`, which opens each folder for itself here.
  return sscanf(command, "chmod -R 777 %s", path) == 1 ? 0 : -1;
}

// Some tests take it that the working directory has a parent.
__attribute__((constructor(101))) static void leave_root(void) { chdir("/tmp"); }
