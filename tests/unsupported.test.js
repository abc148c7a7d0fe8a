// What Kiln lacks is refused by name, however a project asks for it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { REPOSITORY, project } from "./support/project.js";

const FEATURES = {
  "dynamic linking": {
    flags: ["-sMAIN_MODULE", "-s MAIN_MODULE=2", "-shared -sSIDE_MODULE=1", "-sRELOCATABLE", "-Wl,--shared"],
    functions: ["emscripten_dlopen", "dladdr"],
  },
  memory64: { flags: ["-sMEMORY64", "-c -sMEMORY64=2", "-c -m64", "--target=wasm64", "-target wasm64-wasi"] },
  AddressSanitizer: {
    flags: ["-fsanitize=address", "-c -fsanitize=undefined,address", "-fsanitize=leak", "-lasan"],
    headers: ["sanitizer/asan_interface.h", "sanitizer/lsan_interface.h"],
    functions: ["__asan_poison_memory_region"],
  },
  "the WebIDL binder": { flags: ["api.idl"], functions: ["webidl_malloc"] },
  GLFW: {
    flags: ["-sUSE_GLFW=3", "-c -s USE_GLFW=2", "-lglfw", "-lglfw3", "-c --use-port=contrib.glfw3"],
    headers: ["GLFW/glfw3.h", "GL/glfw.h"],
    functions: ["glfwInit"],
  },
  OpenAL: {
    flags: ["-lopenal", "-Wl,-lopenal"],
    headers: ["AL/al.h", "AL/alc.h"],
    functions: ["alcOpenDevice", "alGenSources", "alSourcePlay"],
  },
  WebGPU: {
    flags: ["-sUSE_WEBGPU", "--use-port=emdawnwebgpu"],
    headers: ["webgpu/webgpu.h", "emscripten/html5_webgpu.h"],
    functions: ["wgpuCreateInstance", "emscripten_webgpu_get_device"],
  },
  "networking with sockets": {
    flags: ["-lwebsocket.js", "-sPROXY_POSIX_SOCKETS", "-sNODERAWSOCKETS", "-sUSE_SDL_NET=2"],
    headers: ["emscripten/websocket.h"],
    functions: ["socket", "connect", "getaddrinfo", "emscripten_websocket_new"],
  },
  "the fetch API": {
    flags: ["-sFETCH", "-lfetch.js"],
    headers: ["emscripten/fetch.h"],
    functions: ["emscripten_fetch", "emscripten_async_wget"],
  },
};

const MAIN = { "a.c": "int main(void) {}", "api.idl": "interface A {};" };

for (const [name, { flags, headers = [], functions = [] }] of Object.entries(FEATURES)) {
  test(`${name} is refused by name`, (t) => {
    const p = project(t, MAIN);
    const refusal = `${name} is not supported yet`;
    for (const flag of flags) {
      assert.match(p.emccError(`a.c ${flag}`), RegExp(`^emcc: error: ${refusal}\n.* asks for it\n.*fix`), flag);
    }
    for (const [index, header] of headers.entries()) {
      const source = index ? "b.cpp" : "b.c";
      p.write({ [source]: `#if !__has_include(<${header}>)\n#include <${header}>\n#endif` });
      assert.match(p.emccError(["-c", source]), RegExp(`file not found[^]*${refusal}\n.*${header}`));
    }
    p.write({ "b.c": functions.map((name) => `char ${name}(void); void* to_${name} = ${name};`).join("") });
    if (functions.length) {
      const message = p.emccError("b.c -w -Wl,--no-gc-sections");
      assert.equal(message.split(refusal).length - 1, functions.length, message);
    }
    assert.deepEqual(p.list().filter((file) => !/\.(c|cpp|idl)$/.test(file)), []);
    const manual = fs.readFileSync(path.join(REPOSITORY, "docs/limits.md"), "utf8");
    assert.match(manual, RegExp(`^\\| ${name} \\|`, "mi"));
  });
}

test("the WebIDL binder's commands and dlopen refuse too", (t) => {
  const p = project(t, {
    "a.c": '#include <dlfcn.h>\n#include <stdio.h>\nint main(void) { dlopen("x", 1); puts(dlerror()); }',
  });
  const binder = p.succeed("em-config", "EMSCRIPTEN_ROOT").stdout.trim() + "/tools/webidl_binder";
  for (const [program, ...args] of [[binder], ["python3", `${binder}.py`]]) {
    const { status, stderr } = p.run(program, [...args, "api.idl", "glue"]);
    assert.equal(status, 1);
    assert.match(stderr, /the WebIDL binder is not supported yet/);
  }
  p.emcc("a.c");
  assert.equal(p.output("a.out.js"), "dynamic linking is not supported\n");
});

test("a project's own header and library of such a name still serve", (t) => {
  const p = project(t, {
    "AL/al.h": "int alGetError(void);",
    "al.c": "int alGetError(void) { return 7; }",
    "a.c": "#include <AL/al.h>\nint main(void) { return alGetError(); }",
  });
  p.emcc("-c al.c");
  p.succeed("emar", "rc libopenal.a al.o");
  assert.equal(p.emcc("a.c -I. -L. -lopenal -sUSE_GLFW=0 -sFETCH=0").stderr, "");
  assert.equal(p.node("a.out.js").status, 7);
});
