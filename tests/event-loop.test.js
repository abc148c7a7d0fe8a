// Timers, the main loop, keep-alive, and the small headers beside emscripten.h.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harnessResult, openPage } from "./support/browser.js";
import { program } from "./support/programs.js";

const HEADERS = "emscripten.h emscripten/eventloop.h emscripten/html5.h stdio.h stdlib.h";

/** Runs a program in Node and in Kiln's page, where it has to do the same. */
async function expectEverywhere(p, source, stdout, status) {
  const node = p.node("a.js");
  assert.deepEqual([node.stdout, node.stderr, node.status], [stdout, "", status]);
  p.emcc(`${source} -O2 -o a.html`);
  const result = await harnessResult((await openPage(p, "a.html")).page);
  assert.equal(result.stdout, stdout);
  assert.match(result.status, new RegExp(`^Exited with ${status} `));
}

test("timers keep the runtime alive, and it exits after the last", async (t) => {
  const p = program(
    t,
    "c",
    HEADERS,
    `
    static int interval, ticks, loops, immediates, frames;
    static void say(void* text) { puts(text); }
    static void last(void) { printf("atexit %d %d %d %d\\n", ticks, loops, immediates, frames); }
    static void tick(void* data) { if (++ticks == 3) emscripten_clear_interval(interval); }
    static bool loop(double time, void* data) { return time > 0 && ++loops < 4; }
    static bool again(void* data) { return ++immediates < 5; }
    static bool frame(double time, void* data) { return time > 0 && ++frames < 2; }
    static void second(void* data) { emscripten_async_call(say, "third", -1); puts("second"); }
    static void first(void* data) { emscripten_set_timeout(second, 1, 0); puts("first"); }
    int main(void) {
      atexit(last);
      printf("%d", emscripten_runtime_keepalive_check());
      emscripten_clear_timeout(emscripten_set_timeout(say, 1e6, "cancelled"));
      emscripten_clear_immediate(emscripten_set_immediate(say, "cancelled"));
      emscripten_cancel_animation_frame(emscripten_request_animation_frame(frame, 0));
      emscripten_clear_timeout(12345);
      emscripten_set_immediate(first, 0);
      emscripten_runtime_keepalive_pop();
      printf("%d\\n", emscripten_runtime_keepalive_check());
      interval = emscripten_set_interval(tick, 1, 0);
      emscripten_set_timeout_loop(loop, 1, 0);
      emscripten_set_immediate_loop(again, 0);
      emscripten_request_animation_frame_loop(frame, 0);
      return 3;
    }`,
  );
  await expectEverywhere(p, "a.c", "01\nfirst\nsecond\nthird\natexit 3 4 5 2\n", 3);
});

test("a main loop keeps main's objects, and can be paused, retimed and replaced", async (t) => {
  const p = program(
    t,
    "cpp",
    HEADERS,
    `
    struct State { int turns = 0; ~State() { puts("destroyed"); } };
    static void scribble() { volatile char junk[4096]; for (auto& byte : junk) byte = -1; }
    static void finish() { puts("replaced"); emscripten_force_exit(7); }
    static void turn(void* data) {
      scribble();
      int mode, value, turns = ++static_cast<State*>(data)->turns;
      emscripten_get_main_loop_timing(&mode, &value);
      printf("%d %d %d\\n", turns, mode, value);
      if (turns == 1) emscripten_set_main_loop_timing(EM_TIMING_RAF, 2);
      if (turns == 2) emscripten_set_main_loop_timing(EM_TIMING_SETIMMEDIATE, 0);
      if (turns == 3) {
        emscripten_pause_main_loop();
        emscripten_async_call([](void*) { puts("resumed"); emscripten_resume_main_loop(); }, 0, 20);
      }
      if (turns == 4) {
        emscripten_cancel_main_loop();
        emscripten_set_main_loop(finish, 0, true);
      }
    }
    int main() {
      State state;
      atexit([] { puts("atexit"); });
      emscripten_set_interval([](void*) {}, 1e6, 0);
      emscripten_set_main_loop_arg(turn, &state, 200, true);
      puts("returned");
    }`,
  );
  await expectEverywhere(p, "a.cpp", "1 0 5\n2 1 2\n3 2 0\nresumed\n4 2 0\nreplaced\natexit\n", 7);
});

test("a crash in a callback stops the rest; a live runtime never exits", (t) => {
  const p = program(
    t,
    "c",
    HEADERS,
    `
    static void last(void) { puts("atexit"); }
    static void nothing(void) {}
    static void crash(void* data) { printf("before"); abort(); }
    static void pop(void* data) { emscripten_runtime_keepalive_pop(); }
    int main(int argc, char** argv) {
      atexit(last);
      if (*argv[1] == 'l') emscripten_exit_with_live_runtime();
      if (*argv[1] == 'k') {
        emscripten_runtime_keepalive_push();
        return emscripten_set_timeout(pop, 0, 0) == 0;
      }
      emscripten_set_main_loop(nothing, 0, false);
      if (*argv[1] == 't') emscripten_set_main_loop(nothing, 0, false);
      emscripten_set_timeout(crash, 0, 0);
    }`,
    "-O1",
  );
  const run = (mode) => Object.values(p.node(["a.js", mode])).slice(0, 3);
  assert.deepEqual(run("live"), [0, "", ""]);
  assert.deepEqual(run("keep"), [0, "atexit\n", ""]);
  assert.deepEqual(run("crash"), [1, "before", "Aborted()\n"]);
  assert.match(run("twice")[2], /there is a main loop already/);
});

test("the console, stack and heap headers", (t) => {
  const headers = "emscripten/console.h emscripten/stack.h emscripten/heap.h assert.h stdlib.h";
  const p = program(
    t,
    "c",
    headers,
    `
    int main(void) {
      char local;
      assert(emscripten_stack_get_base() - emscripten_stack_get_end() == 1 << 17);
      assert(emscripten_stack_get_current() <= (uintptr_t)&local);
      assert((uintptr_t)&local < emscripten_stack_get_base());
      assert(emscripten_stack_get_free() > 130000 && emscripten_stack_get_free() < 1 << 17);
      assert(emscripten_get_heap_max() == 64 << 20 && emscripten_get_heap_size() < 32 << 20);
      assert(emscripten_resize_heap(32 << 20) && emscripten_get_heap_size() >= 32 << 20);
      assert(!emscripten_resize_heap(65 << 20));
      float a = emscripten_random(), b = emscripten_random(), c = emscripten_random();
      assert(a >= 0 && a < 1 && (a != b || b != c) && !emscripten_has_asyncify());
      puts("stdio");
      emscripten_console_log("é %s");
      emscripten_outn("abcdef", 3);
      emscripten_console_logf("%d %s", 1, "x");
      emscripten_log(EM_LOG_CONSOLE | EM_LOG_INFO, "%.1f", 0.5);
      emscripten_errf("%c", 'e');
      emscripten_console_error("error");
      emscripten_log(EM_LOG_WARN, "warning");
    }`,
    "-sSTACK_SIZE=128kb -sMAXIMUM_MEMORY=64mb",
  );
  const { stdout, stderr } = p.node("a.js");
  assert.deepEqual([stdout, stderr], ["stdio\né %s\nabc\n1 x\n0.5\n", "e\nerror\nwarning\n"]);
});
