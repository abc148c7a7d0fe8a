#include <pthread.h>
#include <stdio.h>

static void* greet(void* unused) {
  puts("Hello from a thread");
  return NULL;
}

int main(void) {
  pthread_t thread;
  return pthread_create(&thread, NULL, greet, NULL) || pthread_join(thread, NULL);
}
