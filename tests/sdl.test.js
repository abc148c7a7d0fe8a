// SDL2's own back end for the web, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harnessResult, openPage } from "./support/browser.js";
import { hearSound, usePortCache } from "./support/ports.js";
import { project } from "./support/project.js";

usePortCache();

const GAME = String.raw`#include <SDL.h>
  #include <SDL2/SDL_version.h>
  #include <emscripten.h>
  static SDL_Renderer* renderer;
  static int green;

  static void square_wave(void* data, Uint8* bytes, int size) {
    for (int i = 0; i < size / 2; i++) ((Sint16*)bytes)[i] = i & 32 ? 3000 : -3000;
  }
  static void frame(void) {
    for (SDL_Event e; SDL_PollEvent(&e);) {
      if (e.type == SDL_MOUSEBUTTONDOWN) printf("click %d,%d\n", e.button.x, e.button.y);
      if (e.type == SDL_TEXTINPUT) printf("text %s\n", e.text.text);
      if (e.type != SDL_KEYDOWN) continue;
      printf("key %s\n", SDL_GetScancodeName(e.key.keysym.scancode));
      green = 200;
      if (e.key.keysym.sym == SDLK_ESCAPE) SDL_Quit(), emscripten_force_exit(0);
    }
    SDL_SetRenderDrawColor(renderer, 10, green, 30, 255);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
  }
  int main(void) {
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_GAMECONTROLLER)) return 1;
    renderer = SDL_CreateRenderer(SDL_CreateWindow("Game", 0, 0, 160, 120, 0), -1, SDL_RENDERER_SOFTWARE);
    SDL_AudioSpec sound = {.freq = 22050, .format = AUDIO_S16, .channels = 1, .samples = 1024, .callback = square_wave};
    if (!renderer || SDL_OpenAudio(&sound, NULL)) return puts(SDL_GetError());
    SDL_PauseAudio(0);
  #ifdef BLOCKS
    for (;;) frame(), SDL_Delay(10);
  #else
    emscripten_set_main_loop(frame, 0, 1);
  #endif
  }
`;

/**
 * @param {import("./support/project.js").Project} built
 * @param {string} name of the page
 */
async function play(built, name) {
  const { page } = await openPage(built, name);
  /** @param {string} colour */
  const see = (colour) =>
    page.waitForFunction(`Module.ctx?.getImageData(80, 60, 1, 1).data.join() == "${colour}"`);
  await see("10,0,30,255");
  assert.deepEqual(await page.evaluate("[document.title, Module.canvas.width]"), ["Game", 160]);
  await page.click("canvas", { position: { x: 20, y: 30 } });
  await page.keyboard.press("w");
  await see("10,200,30,255");
  await hearSound(page);
  await page.keyboard.press("Escape");
  const { stdout, error } = await harnessResult(page);
  assert.deepEqual([stdout, error], ["click 20,30\nkey W\ntext w\nkey Escape\n", ""]);
}

test("a game that CMake builds draws, takes input and makes sound", async (t) => {
  const p = project(t, {
    "game.c": GAME,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)
      find_package(SDL2 2.0.14 REQUIRED)\nadd_executable(game game.c)
      set_target_properties(game PROPERTIES SUFFIX .html)
      target_link_libraries(game SDL2::SDL2main SDL2::SDL2)\n`,
  });
  p.succeed("emcmake", "cmake -B .");
  p.succeed("cmake", "--build .");
  await play(p, "game.html");
});

test("with -sJSPI or -sASYNCIFY, so does one whose loop never returns", async (t) => {
  const p = project(t, {
    "game.c": GAME,
    Makefile: "%.html:\n\t$(CC) game.c -O1 -DBLOCKS -s$* $$(sdl2-config --cflags --libs) -o $@\n",
  });
  for (const page of ["JSPI.html", "ASYNCIFY.html"]) {
    assert.doesNotMatch(p.succeed("emmake", ["make", page]).stderr, /uses JSPI/);
    await play(p, page);
  }
});

test("SDL 1 and formats that a port lacks are refused", (t) => {
  const p = project(t, { "game.c": GAME });
  assert.match(p.emccError("-sUSE_SDL=1 -c game.c"), /not supported yet/);
  assert.match(p.emccError("--use-port=sdl2_image:formats=png,webp -c game.c"), /format 'webp'/);
  assert.match(p.emccError("-sUSE_SDL_MIXER=2 -sSDL2_MIXER_FORMATS=mod -c game.c"), /format 'mod'/);
});
