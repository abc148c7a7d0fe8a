// Prints a checksum of a font's first glyphs at several sizes.
#include <ft2build.h>
#include <stdint.h>
#include <stdio.h>
#include FT_FREETYPE_H

int main(int argc, char** argv) {
  FT_Library library;
  FT_Face face;
  if (argc != 2 || FT_Init_FreeType(&library) || FT_New_Face(library, argv[1], 0, &face)) return 1;
  for (int size = 9; size < 200; size *= 2) {
    uint32_t checksum = 0;
    FT_Set_Pixel_Sizes(face, 0, size);
    for (int glyph = 0; glyph < 500; glyph++) {
      if (FT_Load_Glyph(face, glyph, FT_LOAD_RENDER)) return 1;
      const FT_Bitmap* bitmap = &face->glyph->bitmap;
      for (unsigned at = 0; at < bitmap->rows * bitmap->pitch; at++) {
        checksum = checksum * 31 + bitmap->buffer[at];
      }
    }
    printf("%s %d %08x\n", face->family_name, size, checksum);
  }
}
