#include <emscripten/dom_pk_codes.h>
#include <string.h>

int emscripten_compute_dom_pk_code(const char* code) {
#define NUMBER(name, number, code) number,
#define CODE(name, number, code) code "\0"
  static const unsigned short numbers[] = {_EM_PHYSICAL_KEYS(NUMBER)};
  const char* known = _EM_PHYSICAL_KEYS(CODE);
  for (size_t i = 0; code && *known; known += strlen(known) + 1, i++) {
    if (strcmp(known, code) == 0) return numbers[i];
  }
  return DOM_PK_UNKNOWN;
}

const char* emscripten_dom_pk_code_to_string(int number) {
#define CASE(name, number, code) \
  case number:                   \
    return #name;
  switch (number) {
    _EM_PHYSICAL_KEYS(CASE)
    default:
      return "DOM_PK_UNKNOWN";
  }
}
