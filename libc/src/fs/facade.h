// What JavaScript's FS (js-glue/files) calls beside the system calls. Results are 0, a count or
// -errno. Times are in milliseconds.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct node;

// Without a path, `fd` is meant. js-glue/files/attributes.js names the fields.
int __kiln_fs_stat(int fd, const char* path, int flags, double* fields);
int __kiln_fs_set_times(const char* path, int flags, double accessed, double modified);
// The buffer holds PATH_MAX bytes.
int __kiln_fs_real_path(const char* path, char* buffer);

// Covers a directory with an empty one, or with one of the host's.
int __kiln_fs_mount(const char* path, struct node** mount);
int __kiln_fs_mount_host(const char* path, struct node** mount, const char* host_path);
// The mount must hold no other.
void __kiln_fs_unmount(struct node* mount);
int __kiln_fs_mount_path(const struct node* mount, char* buffer);

// Stores a number that changes whenever the file does, or 0 if that cannot be known.
int __kiln_fs_revision(const char* path, unsigned* revision);
// Has the next change reported to __host_files_changed.
void __kiln_fs_watch(void);
void __kiln_fs_ignore_permissions(bool ignore);

// Makes a device or a read-only file that the JavaScript driver of that number serves.
int __kiln_fs_create_driven(const char* path, mode_t mode, int driver);
