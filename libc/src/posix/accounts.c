// The user and group databases, which hold the program's own user and group.
#include <grp.h>
#include <pwd.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char* from_environment(const char* name, char* otherwise) {
  char* value = getenv(name);
  return value ? value : otherwise;
}

static char* user_name(void) { return from_environment("USER", "web_user"); }

// The strings outlive the call without a copy, so the callers' buffers stay unused.
static struct passwd* fill_user(bool matches, struct passwd* user) {
  if (!matches) return NULL;
  *user = (struct passwd){.pw_name = user_name(),
                          .pw_passwd = "x",
                          .pw_uid = getuid(),
                          .pw_gid = getgid(),
                          .pw_gecos = "",
                          .pw_dir = from_environment("HOME", "/home/web_user"),
                          .pw_shell = ""};
  return user;
}

static struct group* fill_group(bool matches, struct group* group) {
  static char* no_members[] = {NULL};
  if (!matches) return NULL;
  *group = (struct group){
      .gr_name = user_name(), .gr_passwd = "x", .gr_gid = getgid(), .gr_mem = no_members};
  return group;
}

static struct passwd shared_user;
static struct group shared_group;
static bool user_was_listed, group_was_listed;

struct passwd* getpwuid(uid_t id) { return fill_user(id == getuid(), &shared_user); }
struct group* getgrgid(gid_t id) { return fill_group(id == getgid(), &shared_group); }

struct passwd* getpwnam(const char* name) {
  return fill_user(strcmp(name, user_name()) == 0, &shared_user);
}

struct group* getgrnam(const char* name) {
  return fill_group(strcmp(name, user_name()) == 0, &shared_group);
}

int getpwuid_r(uid_t id, struct passwd* user, char* buffer, size_t size, struct passwd** result) {
  *result = fill_user(id == getuid(), user);
  return 0;
}

int getpwnam_r(const char* name, struct passwd* user, char* buffer, size_t size,
               struct passwd** result) {
  *result = fill_user(strcmp(name, user_name()) == 0, user);
  return 0;
}

int getgrgid_r(gid_t id, struct group* group, char* buffer, size_t size, struct group** result) {
  *result = fill_group(id == getgid(), group);
  return 0;
}

int getgrnam_r(const char* name, struct group* group, char* buffer, size_t size,
               struct group** result) {
  *result = fill_group(strcmp(name, user_name()) == 0, group);
  return 0;
}

void setpwent(void) { user_was_listed = false; }
void endpwent(void) { setpwent(); }
void setgrent(void) { group_was_listed = false; }
void endgrent(void) { setgrent(); }

struct passwd* getpwent(void) {
  struct passwd* user = fill_user(!user_was_listed, &shared_user);
  user_was_listed = true;
  return user;
}

struct group* getgrent(void) {
  struct group* group = fill_group(!group_was_listed, &shared_group);
  group_was_listed = true;
  return group;
}
