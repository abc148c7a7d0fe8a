// Included ahead of each of Lua's sources, so that their stdin is the page.
#pragma once

#include <stdio.h>

FILE* page_input(void);

#undef stdin
#define stdin (page_input())
