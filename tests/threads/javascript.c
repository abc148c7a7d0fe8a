// Where JavaScript runs in a program with threads.
#include <assert.h>
#include <emscripten.h>
#include <emscripten/threading.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

// clang-format off
EM_JS(int, on_worker, (void), { return ENVIRONMENT_IS_PTHREAD; })
EM_JS(char*, echo, (const char* text), { return stringToNewUTF8(UTF8ToString(text)); })
int proxied_on_worker(void);

static int is_main(int offset) { return emscripten_is_main_runtime_thread() + offset; }

static void* work(void* unused) {
  assert(on_worker() && EM_ASM_INT(return ENVIRONMENT_IS_PTHREAD) && !proxied_on_worker());
  assert(emscripten_sync_run_in_main_runtime_thread(EM_FUNC_SIG_II, is_main, 10) == 11);
  MAIN_THREAD_ASYNC_EM_ASM({ Module.sum = $0 + $1 + Number($2); }, 1, 0.5, 1LL << 40);
  assert(MAIN_THREAD_EM_ASM_DOUBLE(return Module.sum) == 1.5 + (1LL << 40));

  enum { SIZE = 64 << 20 };
  char* const block = malloc(SIZE);
  char* const far = block + SIZE - 100;
  strcpy(far, "a text in memory that has just grown: é");
  assert(MAIN_THREAD_EM_ASM_INT(return HEAPU8[$0], far) == 'a' && !strcmp(echo(far), far));
  assert(getrandom(far, 16, 0) == 16);
  puts("worked é");
  return NULL;
}
// clang-format on

int main(int argc, char** argv) {
  pthread_t thread;
  assert(!pthread_create(&thread, NULL, work, NULL) && !pthread_join(thread, NULL));
  printf("main on worker: %d, arguments: %d\n", on_worker(), argc);
  return 4;
}
