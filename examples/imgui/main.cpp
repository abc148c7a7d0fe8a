// Dear ImGui's demo window. build.sh fetches the library.

#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten.h>

#include "imgui.h"
#include "imgui_impl_opengl3.h"
#include "imgui_impl_sdl2.h"

namespace {

SDL_Window* window;

void frame() {
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) ImGui_ImplSDL2_ProcessEvent(&event);

  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  ImGui::ShowDemoWindow();
  if (ImGui::GetFrameCount() == 1) {
    // The demo would open beyond the canvas.
    ImGui::SetWindowPos("Dear ImGui Demo", {20, 20});
    ImGui::SetWindowSize("Dear ImGui Demo", {600, 440});
  }
  ImGui::Render();

  glClearColor(0.2F, 0.3F, 0.4F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window);
}

}  // namespace

int main() {
  SDL_Init(SDL_INIT_VIDEO);
  window = SDL_CreateWindow("Dear ImGui", 0, 0, 640, 480, SDL_WINDOW_OPENGL);
  SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
  if (context == nullptr) {
    SDL_Log("no window: %s", SDL_GetError());
    return 1;
  }

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window, context);
  ImGui_ImplOpenGL3_Init();
  emscripten_set_main_loop(frame, 0, true);
}
