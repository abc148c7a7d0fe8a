// Lets IDBFS learn what has changed. Times would not do: a program can set them, and can change a
// file twice within one tick of the clock.
#include <unistd.h>

#include "facade.h"
#include "fs.h"

// The import of js-glue/host/file-changes.js.
void __host_files_changed(void);

int __kiln_fs_revision(const char* path, unsigned* revision) {
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_find(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, &place));
  // A store into a shared mapping goes unnoticed.
  *revision = place.host || place.node->mappings ? 0 : place.node->revision;
  return 0;
}

static void report_change(void) {
  __fs_change_hook = NULL;
  __host_files_changed();
}

void __kiln_fs_watch(void) { __fs_change_hook = report_change; }

void __kiln_fs_ignore_permissions(bool ignore) {
  __fs_privileges = ignore ? R_OK | W_OK | X_OK : 0;
}
