#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void* left, const void* right) {
  return strcmp(*(char* const*)left, *(char* const*)right);
}

int main(void) {
  char text[] = "the quick brown fox jumps over a lazy dog";
  char** words = NULL;
  size_t count = 0;
  for (char* word = strtok(text, " "); word; word = strtok(NULL, " ")) {
    char** longer = realloc(words, (count + 1) * sizeof *words);
    if (!longer) abort();
    words = longer;
    words[count++] = strdup(word);
  }
  qsort(words, count, sizeof *words, compare);
  for (size_t i = 0; i < count; i++) printf("%zu %s\n", i, words[i]);
  free(words);
  return 0;
}
