#include <stdbool.h>
#include <string.h>

#include "stdio_impl.h"

static bool contains(const unsigned char* bytes, size_t size, int byte) {
  for (size_t i = 0; i < size; i++) {
    if (bytes[i] == byte) return true;
  }
  return false;
}

size_t __fwritex(const unsigned char* bytes, size_t size, FILE* file) {
  if (!file->wend && __towrite(file)) return 0;
  unsigned char* const place = file->wpos;
  if (size > (size_t)(file->wend - place)) return file->write(file, bytes, size);
  file->wpos = (unsigned char*)memcpy(place, bytes, size) + size;
  // Each call to the host is costly, so a line goes out in one piece.
  if (file->lbf == EOF || !contains(bytes, size, '\n')) return size;
  file->write(file, NULL, 0);
  return file->wpos ? size : 0;
}

int __overflow(FILE* file, int byte) {
  const unsigned char value = byte;
  return __fwritex(&value, 1, file) ? value : EOF;
}

weak size_t fwrite(const void* restrict items, size_t width, size_t count, FILE* restrict file) {
  const size_t size = width * count;
  if (!size) return 0;
  LOCK_STREAM(file);
  const size_t written = __fwritex(items, size, file);
  return written == size ? count : written / width;
}
weak_alias(fwrite, fwrite_unlocked);

weak int fputs(const char* restrict text, FILE* restrict file) {
  const size_t size = strlen(text);
  LOCK_STREAM(file);
  return __fwritex((const unsigned char*)text, size, file) == size ? 0 : EOF;
}
weak_alias(fputs, fputs_unlocked);
