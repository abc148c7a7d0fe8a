// Writes and reads back many small files.
#include <stdio.h>

int main(void) {
  unsigned sum = 0;
  for (int i = 0; i < 50000; i++) {
    char name[32];
    char line[64];
    snprintf(name, sizeof name, "/tmp/file%d", i % 500);
    FILE* file = fopen(name, "w");
    if (!file) return 1;
    for (int j = 0; j < 8; j++) fprintf(file, "record %d %d\n", i, j);
    fclose(file);

    file = fopen(name, "r");
    if (!file) return 1;
    while (fgets(line, sizeof line, file)) sum += (unsigned char)line[7];
    fclose(file);
  }
  printf("%u\n", sum);
}
