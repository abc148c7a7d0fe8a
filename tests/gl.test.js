// OpenGL ES, EGL and WebGL contexts, with pixels from a browser.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { harnessResult, openPage } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";
import { ISOLATING_HEADERS, serve } from "./support/server.js";

/** @type {(p: import("./support/project.js").Project, file: string, flags: string) => void} */
const build = (p, file, flags) =>
  p.emcc([path.join(REPOSITORY, file), ...flags.split(" "), "-o", "a.html"]);

/** @param {import("./support/project.js").Project} p */
async function run(p, expected = "done\n", site = "") {
  const { page } = await openPage(p, site + "a.html");
  const { stdout, error } = await harnessResult(page);
  assert.deepEqual([stdout, error], [expected, ""]);
  return page;
}

test("OpenGL ES 2 draws through EGL, also from client-side arrays", async (t) => {
  const p = project(t);
  build(p, "tests/gl/es2.c", "-sFULL_ES2 -lGL -lEGL -lGLESv2 -lwebgl.js");
  await run(p);
});

test("OpenGL ES 3 draws on WebGL 2, and Node has no context", async (t) => {
  const p = project(t);
  build(p, "tests/gl/es3.c", "-O2 -sUSE_WEBGL2");
  assert.equal(p.output("a.js"), "no context\n");
  const page = await run(p);

  // Every function is linked here, and the generated ones have to name real methods.
  const generated = p.read(path.join(REPOSITORY, "build/lib/kiln/generated/js-glue/webgl.js"));
  const methods = [...generated.matchAll(/(?:gl\.|Objects\(")(\w+)/g)].map(([, name]) => name);
  assert.ok(methods.length > 150);
  const absent = (/** @type {string[]} */ names) =>
    names.filter((name) => !(name in WebGL2RenderingContext.prototype));
  assert.deepEqual(await page.evaluate(absent, methods), []);
});

test("it draws from shared memory too, and from a thread", async (t) => {
  const p = project(t);
  const { url } = await serve(p, ISOLATING_HEADERS);
  build(p, "tests/gl/es3.c", "-sUSE_WEBGL2 -pthread -sPTHREAD_POOL_SIZE=0");
  await run(p, "done\n", url);
  build(p, "tests/gl/es2.c", "-sFULL_ES2 -pthread -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=1");
  await run(p, "done\n", url);
});

test("a program outlives the loss of its context", async (t) => {
  const p = project(t);
  build(p, "tests/gl/loss.c", "-sFULL_ES2");
  const { page } = await openPage(p, "a.html");
  await page.waitForFunction("/^Exited|Crashed/.test(document.querySelector('#status').textContent)");
  const { stdout, error } = await harnessResult(page);
  assert.deepEqual([stdout, error], ["done\n", ""]);
});

test("a frame makes no new arrays, on either version of WebGL", async (t) => {
  const p = project(t, {
    "a.c": `#include "frame.h"
      EM_JS(void, count_new_arrays, (void), {
        const seen = new WeakSet();
        for (const name of ["uniformMatrix4fv", "uniform4fv", "bufferSubData", "texSubImage2D"]) {
          const call = GLctx[name].bind(GLctx);
          GLctx[name] = (...args) => {
            const array = args.find(ArrayBuffer.isView);
            Module.count = (Module.count ?? 0) + !seen.has(array);
            seen.add(array);
            call(...args);
          };
        }
      })
      int main(void) {
        set_frame_scene(), count_new_arrays(), draw_frame();
        const int first = EM_ASM_INT(return Module.count);
        draw_frame();
        printf("%d %d %d\\n", first > 0, EM_ASM_INT(return Module.count) - first, glGetError());
      }`,
  });
  for (const version of [1, 2]) {
    p.emcc(["a.c", `-I${REPOSITORY}/bench/webgl`, `-sMIN_WEBGL_VERSION=${version}`, "-oa.html"]);
    await run(p, "1 0 0\n");
  }
});

test("JavaScript shares contexts and objects with C", async (t) => {
  const p = project(t, {
    "lib.js": `addToLibrary({
      start__deps: ["$GL"],
      start: () => GL.makeContextCurrent(GL.createContext(Module.canvas, { majorVersion: 2 })),
      make_texture() {
        const name = GL.getNewId(GL.textures);
        GL.textures[name] = GLctx.createTexture();
        return name;
      },
      is_bound: (name) =>
        GL.currentContext.GLctx.getParameter(GLctx.ARRAY_BUFFER_BINDING) == GL.buffers[name],
    });`,
    "a.c": `#include "support.h"
      int start(void), make_texture(void), is_bound(int name);
      int main(void) {
        CHECK(start() && integer(GL_MAJOR_VERSION) == 3);
        const GLuint texture = make_texture();
        glBindTexture(GL_TEXTURE_2D, texture);
        CHECK(integer(GL_TEXTURE_BINDING_2D) == texture && glIsTexture(texture));
        CHECK(is_bound(buffer_with(GL_ARRAY_BUFFER, NULL, 4)) && !is_bound(texture));
        glDeleteTextures(1, &texture);
        puts(glIsTexture(texture) ? "still there" : "done");
      }`,
  });
  const flags = "a.c --js-library lib.js -sUSE_WEBGL2 -sEXPORTED_RUNTIME_METHODS=GL -O2 -o a.html";
  p.emcc([...flags.split(" "), `-I${REPOSITORY}/tests/gl`]);
  const page = await run(p);
  assert.equal(await page.evaluate("Module.GL.currentContext.version"), 2);
});

test("CMake and pkg-config find OpenGL", (t) => {
  const p = project(t, {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)
      find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
      find_package(PkgConfig REQUIRED)\npkg_check_modules(ES REQUIRED IMPORTED_TARGET glesv2 egl gl)
      add_executable(a "${REPOSITORY}/tests/gl/es3.c")
      target_link_libraries(a OpenGL::GL OpenGL::EGL \${OPENGL_LIBRARIES} PkgConfig::ES)\n`,
  });
  p.succeed("emcmake", "cmake -B .");
  p.succeed("cmake", "--build .");
  assert.equal(p.output("a.js"), "no context\n");
});

test("a triangle ships only the calls that it makes", async (t) => {
  const p = project(t);
  build(p, "bench/webgl/triangle.c", "-O2");
  assert.doesNotMatch(p.read("a.js"), /texImage2D|clientArrays|getParameter/);
  await run(p, "255 128 0\n");
});

test("settings that disagree on WebGL's version are refused", (t) => {
  const p = project(t, { "a.c": "int main(void) {}" });
  assert.match(p.emccError("a.c -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=1"), /needs WebGL 2/);
});
