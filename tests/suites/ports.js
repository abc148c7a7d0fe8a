#!/usr/bin/env node
// Builds the ports that are too slow for every run of the tests, and uses each.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { usePortCache } from "../support/ports.js";
import { program } from "../support/programs.js";
import { REPOSITORY, project } from "../support/project.js";
import { upstreamSource } from "./sources.js";

usePortCache();

const PACKAGES = "flac fonts-dejavu-core freepats netpbm tcl vorbis-tools";
execFileSync(path.join(REPOSITORY, "scripts/install-packages.sh"), PACKAGES.split(" "));
const FONT = "--embed-file=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf@/font.ttf";

/** Node has no Web Audio, and SDL's other drivers need threads. */
const OPEN_AUDIO = `
  EM_ASM(globalThis.AudioContext = class {
    sampleRate = 22050;
    createScriptProcessor = () => ({connect() {}});
  }; globalThis.navigator ??= {}; navigator.userActivation = {});
  Mix_Init(MIX_INIT_OGG | MIX_INIT_FLAC | MIX_INIT_MID);
  if (Mix_OpenAudio(22050, AUDIO_S16, 2, 512)) puts(Mix_GetError());`;

/** @type {Record<string, [string, string, string, string]>} flags, headers, body of main, output */
const PROGRAMS = {
  libpng: ["-sUSE_LIBPNG", "png.h", `
    unsigned char pixels[6] = {1, 2, 3, 4, 5, 6}, read[6];
    png_image out = {.version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_RGB};
    png_image in = {.version = PNG_IMAGE_VERSION}, bad = in;
    png_image_write_to_file(&out, "a.png", 0, pixels, 0, NULL);
    png_image_begin_read_from_file(&in, "a.png");
    png_image_finish_read(&in, NULL, read, 0, NULL);
    png_image_begin_read_from_memory(&bad, "not an image", 12);
    printf("%u %d %s", in.width, read[5], bad.message);`, "2 6 Not a PNG file"],
  libjpeg: ["-sUSE_LIBJPEG", "jpeglib.h", `
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct out = {.err = jpeg_std_error(&errors)};
    struct jpeg_decompress_struct in = {.err = &errors};
    unsigned char grey[2] = {200, 200}, *row = grey, *file = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&out), jpeg_mem_dest(&out, &file, &size);
    out.image_width = 2, out.image_height = out.input_components = 1, out.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&out), jpeg_start_compress(&out, TRUE);
    jpeg_write_scanlines(&out, &row, 1), jpeg_finish_compress(&out);
    grey[1] = 0;
    jpeg_create_decompress(&in), jpeg_mem_src(&in, file, size), jpeg_read_header(&in, TRUE);
    jpeg_start_decompress(&in), jpeg_read_scanlines(&in, &row, 1);
    printf("%u %d", in.output_width, grey[1]);`, "2 200"],
  freetype: [`-sUSE_FREETYPE ${FONT}`, "ft2build.h freetype/freetype.h", `
    FT_Library library;
    FT_Face face;
    FT_Init_FreeType(&library), FT_New_Face(library, "font.ttf", 0, &face);
    FT_Set_Pixel_Sizes(face, 0, 100), FT_Load_Char(face, 'H', FT_LOAD_RENDER);
    printf("%s %u", face->family_name, face->glyph->bitmap.rows);`, "DejaVu Sans 73"],
  sqlite3: ["-sUSE_SQLITE3", "sqlite3.h", `
    sqlite3* database;
    char** table;
    sqlite3_open("a.db", &database);
    sqlite3_get_table(database, "create table t(x); insert into t values (9), (16); select sqrt(sum(x)) from t",
                      &table, NULL, NULL, NULL);
    printf("%s", table[1]);`, "5.0"],
  sdl2_image: ["--use-port=sdl2_image:formats=png,jpg", "SDL2/SDL_image.h", `
    SDL_Surface* drawn = SDL_CreateRGBSurfaceWithFormat(0, 8, 4, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(drawn, NULL, 0x808080);
    IMG_SavePNG(drawn, "a.png"), IMG_SaveJPG(drawn, "a.jpg", 100);
    SDL_Surface *png = IMG_Load("a.png"), *jpg = IMG_Load("a.jpg");
    printf("%d %d %d %d", png->w, *(Uint8*)png->pixels, jpg->h, *(Uint8*)jpg->pixels);`, "8 128 4 128"],
  sdl2_mixer: ["-sUSE_SDL_MIXER=2", "SDL_mixer.h", String.raw`
    static char wave[44 + 100] = "RIFF\x88\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0\2\0\x10\0data\x64";
    ${OPEN_AUDIO}
    Mix_Chunk* chunk = Mix_LoadWAV_RW(SDL_RWFromMem(wave, sizeof wave), 1);
    printf("%u %d %d %d", chunk->alen, Mix_PlayChannel(3, chunk, 0), Mix_HasMusicDecoder("OGG"),
           Mix_HasMusicDecoder("FLAC"));`, "200 3 1 1"],
  sdl2_ttf: [`-sUSE_SDL_TTF=2 ${FONT}`, "SDL_ttf.h", `
    TTF_Init();
    TTF_Font* font = TTF_OpenFont("font.ttf", 100);
    SDL_Surface* text = TTF_RenderUTF8_Blended(font, "I", (SDL_Color){1, 2, 3, 255});
    const Uint32* middle = (Uint32*)((char*)text->pixels + text->h / 2 * text->pitch) + text->w / 2;
    printf("%s %x", TTF_FontFaceFamilyName(font), *middle);`, "DejaVu Sans ff010203"],
};

/** @type {Record<string, string>} the package and target in CMake, and the name in pkg-config */
const FOUND_AS = {
  libpng: "PNG PNG::PNG libpng",
  libjpeg: "JPEG JPEG::JPEG libjpeg",
  freetype: "Freetype Freetype::Freetype freetype2",
  sqlite3: "SQLite3 SQLite::SQLite3 sqlite3",
  sdl2_image: "SDL2_image SDL2_image::SDL2_image SDL2_image",
  sdl2_mixer: "SDL2_mixer SDL2_mixer::SDL2_mixer SDL2_mixer",
  sdl2_ttf: "SDL2_ttf SDL2_ttf::SDL2_ttf SDL2_ttf",
};

for (const [name, [flags, headers, body, expected]] of Object.entries(PROGRAMS)) {
  test(`${name} works by its flag, by find_package and by pkg-config`, (t) => {
    const p = program(t, "c", `stdio.h emscripten.h ${headers}`, `int main(void) {${body}\n}`, flags);
    const [cmakePackage, target, pkgConfigName] = FOUND_AS[name].split(" ");
    p.write({
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)
        find_package(${cmakePackage} REQUIRED)\nadd_executable(found a.c)
        target_link_libraries(found ${target} ${FONT})\n`,
      Makefile: `made.js:\n\t$(CC) a.c ${FONT} $$(pkg-config --cflags --libs ${pkgConfigName}) -o $@\n`,
    });
    p.succeed("emcmake", "cmake -B build");
    p.succeed("cmake", "--build build");
    p.succeed("emmake", "make");
    for (const script of ["a.js", "build/found.js", "made.js"]) {
      assert.equal(p.output(script).trimEnd(), expected, script);
    }
  });
}

/** @type {Record<string, string>} commands that convert a PPM image */
const IMAGE_ENCODERS = {
  bmp: "ppmtobmp",
  gif: "pamtogif",
  jpg: "pnmtojpeg",
  lbm: "ppmtoilbm",
  pcx: "ppmtopcx",
  png: "pnmtopng",
  pnm: "cat",
  qoi: "pamtoqoi",
  tga: "ppmtotga",
  xpm: "ppmtoxpm -hexonly",
  xv: "pamtoxvmini",
};

test("SDL2_image reads each of its formats", (t) => {
  const p = program(t, "c", "stdio.h SDL_image.h", `
    int main(int count, char** files) {
      while (*++files) {
        SDL_Surface* image = SDL_ConvertSurfaceFormat(IMG_Load(*files), SDL_PIXELFORMAT_RGB24, 0);
        if (!image) return puts(*files);
        const Uint8* rgb = (Uint8*)image->pixels + image->h / 2 * image->pitch + image->w / 2 * 3;
        printf("%s %dx%d %d%d%d\\n", *files, image->w, image->h, rgb[0] > 128, rgb[1] > 128, rgb[2] > 128);
      }
    }`, "--use-port=sdl2_image -sNODERAWFS");
  p.write({
    "yellow.ppm": `P3 16 8 255\n${"0 0 0\n" + "255 255 0\n".repeat(16 * 8 - 1)}`,
    "a.svg": '<svg width="16" height="8"><rect width="16" height="8" fill="yellow"/></svg>',
  });
  for (const [format, command] of Object.entries(IMAGE_ENCODERS)) {
    p.succeed("sh", ["-c", `${command} <yellow.ppm >a.${format}`]);
  }
  const files = [...Object.keys(IMAGE_ENCODERS), "svg"].map((format) => `a.${format}`);
  assert.equal(p.output(["a.js", ...files]), files.map((file) => `${file} 16x8 110\n`).join(""));

  // Only GIMP writes this format, so upstream's sample has to do.
  const sample = path.join(upstreamSource("libsdl2-image"), "test/sample");
  const [xcf, png] = ["xcf", "png"].map((format) => p.output(["a.js", `${sample}.${format}`]));
  assert.equal(xcf.replace(".xcf", ".png"), png);
});

test("SDL2_mixer decodes each of its formats", (t) => {
  // It finds the strongest semitone within an octave of 440 Hz.
  const p = program(t, "c", "complex.h math.h stdio.h emscripten.h SDL_mixer.h", `
    int main(int count, char** files) {
      ${OPEN_AUDIO}
      while (*++files) {
        const Mix_Chunk* chunk = Mix_LoadWAV(*files);
        if (!chunk || !Mix_LoadMUS(*files)) return printf("%s: %s\\n", *files, Mix_GetError());
        double strongest = 0, pitch = 0;
        for (int semitone = -11; semitone <= 11; semitone++) {
          const double hertz = 440 * exp2(semitone / 12.);
          double complex sum = 0;
          for (int i = 0; i < 8000; i++)
            sum += ((Sint16*)chunk->abuf)[2 * i] * cexp(2 * M_PI * I * hertz * i / 22050);
          if (cabs(sum) > strongest) strongest = cabs(sum), pitch = hertz;
        }
        printf("%s %.0f\\n", *files, pitch);
      }
    }`, "--use-port=sdl2_mixer -sNODERAWFS");
  const tone = Int16Array.from({ length: 44100 }, (_, i) => 9000 * Math.sin(i * 880 * Math.PI / 44100));
  p.write({
    tone: new Uint8Array(tone.buffer),
    // One track, which holds the A above middle C for two beats.
    "a.mid": Buffer.from("MThd\0\0\0\x06\0\0\0\x01\0\x20MTrk\0\0\0\x0c\0\x90\x45\x7f\x40\x80\x45\0\0\xff\x2f\0", "latin1"),
  });
  p.succeed("flac", "--endian=little --sign=signed --channels=1 --bps=16 --sample-rate=44100 --force-raw-format tone -o a.flac");
  p.succeed("flac", "-d a.flac -o a.wav");
  p.succeed("oggenc", "a.wav");
  const files = ["a.wav", "a.flac", "a.ogg", "a.mid"];
  assert.equal(p.output(["a.js", ...files]), files.map((file) => `${file} 440\n`).join(""));
});

test("with -pthread, SDL has threads", (t) => {
  const p = program(t, "c", "stdio.h SDL.h", `
    static int work(void* ready) { return SDL_SemWait(ready), 42; }
    int main(void) {
      int result = 0;
      SDL_sem* ready = SDL_CreateSemaphore(0);
      SDL_Thread* thread = SDL_CreateThread(work, "work", ready);
      SDL_SemPost(ready), SDL_WaitThread(thread, &result);
      printf("%d\\n", result);
    }`, "--use-port=sdl2 -pthread -sPTHREAD_POOL_SIZE=1");
  assert.equal(p.output("a.js"), "42\n");
});

test("embuilder builds them all", (t) => {
  const p = project(t);
  p.succeed("embuilder", "build USER");
  assert.match(p.succeed("emmake", "pkg-config --libs sdl2 zlib").stdout, /-lSDL2 .*-lz/);
});
