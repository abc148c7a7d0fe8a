// A loop makes this half the size of musl's, and every printf links it.
#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

#include "locale_impl.h"

// The C locale gives the bytes from 0x80 on these values.
enum { FIRST_RAW_BYTE = 0xdf80, FIRST_SURROGATE = 0xd800, SURROGATES = 0x800, LAST = 0x10ffff };

size_t wcrtomb(char* restrict bytes, wchar_t character, mbstate_t* restrict state) {
  unsigned code = character;
  if (!bytes) return 1;
  if (code < 0x80 || (MB_CUR_MAX == 1 && code - FIRST_RAW_BYTE < 0x80)) {
    *bytes = (char)code;
    return 1;
  }
  if (MB_CUR_MAX == 1 || code - FIRST_SURROGATE < SURROGATES || code > LAST) {
    errno = EILSEQ;
    return (size_t)-1;
  }
  const size_t size = 2 + (code >= 0x800) + (code >= 0x10000);
  for (size_t i = size; --i; code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3f));
  *bytes = (char)(0xf00 >> size | code);
  return size;
}
