// -sPROXY_TO_PTHREAD: the glue calls this in place of `main`.
#include <emscripten/eventloop.h>

#include "thread.h"

struct arguments {
  int count;
  char **words, **environment;
};

static void* run_main(void* given) {
  const struct arguments arguments = *(struct arguments*)given;
  free(given);
  const int status = __host_call_main(arguments.count, arguments.words, arguments.environment);
  // As at exit, these come before the static ones.
  __run_thread_local_destructors();
  __host_main_returned(status);
  return NULL;
}

int __kiln_thread_main(int count, char** words, char** environment) {
  struct arguments* const arguments = malloc(sizeof *arguments);
  if (arguments) *arguments = (struct arguments){count, words, environment};
  pthread_attr_t attributes = {._a_stacksize = __main_thread.stack_size};
  attributes._a_detach = 1;
  emscripten_runtime_keepalive_push();
  pthread_t thread;
  if (!arguments || __pthread_create(&thread, &attributes, run_main, arguments)) {
    __abort_with("out of memory for the thread that runs main");
  }
  return 0;
}
