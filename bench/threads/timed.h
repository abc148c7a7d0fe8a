// Runs a workload on some threads, prints what they return, and gives the milliseconds on stderr.
#pragma once

#include <emscripten.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>

static void* idle(void* unused) { return NULL; }

static uintptr_t run_on(uintptr_t count, void* (*work)(void* index)) {
  pthread_t threads[count];
  uintptr_t sum = 0;
  for (uintptr_t i = 0; i < count; i++) pthread_create(&threads[i], NULL, work, (void*)i);
  for (uintptr_t i = 0; i < count; i++) {
    void* result;
    pthread_join(threads[i], &result);
    sum += (uintptr_t)result;
  }
  return sum;
}

static void time_threads(uintptr_t count, void* (*work)(void* index)) {
  // Workers start outside the measurement.
  run_on(count, idle);
  const double start = emscripten_get_now();
  const uintptr_t sum = run_on(count, work);
  fprintf(stderr, "%f\n", emscripten_get_now() - start);
  printf("%lu\n", sum);
}
