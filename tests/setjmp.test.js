import assert from "node:assert/strict";
import test from "node:test";
import { runInBrowser } from "./support/browser.js";
import { program } from "./support/programs.js";

for (const flags of ["-O0", "-O2", "-O2 -flto"]) {
  test(`setjmp and its kin return again, ${flags}`, (t) => {
    const p = program(t, "c", "setjmp.h signal.h stdio.h", `
      static jmp_buf outer, inner;
      static sigjmp_buf from_handler;
      static void (*volatile jump)(jmp_buf, int) = longjmp;
      static void dive(int depth, int value) {
        volatile char frame[1000] = {0};
        if (depth) dive(depth - 1, value + frame[0]);
        jump(outer, value);
      }
      static void pass_through(void) {
        if (_setjmp(inner)) dive(3, 7);
        _longjmp(inner, 1);
      }
      static void handler(int signal) { siglongjmp(from_handler, signal); }

      int main(void) {
        switch (setjmp(outer)) {
          case 0: printf("0 "); dive(10, 0);
          case 1: printf("1 "); pass_through();
          case 7: printf("7 ");
        }
        // A stack pointer that was not restored would overflow here.
        volatile int rounds = 0;
        setjmp(outer);
        if (++rounds < 3000) dive(1, 1);

        // The second signal arrives only if the mask was restored.
        volatile int signals = 0;
        signal(SIGUSR1, handler);
        if (sigsetjmp(from_handler, 1)) signals++;
        if (signals < 2) raise(SIGUSR1);
        printf("%d %d\\n", rounds, signals);
      }`, flags);
    assert.equal(p.output("a.js"), "0 1 7 3000 2\n");
  });

  test(`longjmp and exceptions pass through each other, ${flags}`, async (t) => {
    const p = program(t, "cpp", "csetjmp cstdio stdexcept", `
      static std::jmp_buf target;
      [[gnu::noinline]] static void act(bool jump) {
        if (jump) std::longjmp(target, 5);
        throw std::runtime_error("thrown");
      }
      [[gnu::noinline]] static void catch_everything() {
        try { act(true); } catch (...) { std::puts("caught a longjmp"); }
      }
      [[gnu::noinline]] static void jump_then_throw() {
        if (setjmp(target)) {
          std::puts("jumped");
          act(false);
        }
        catch_everything();
      }
      int main() {
        try { jump_then_throw(); } catch (const std::exception& error) { std::puts(error.what()); }
      }`, flags);
    assert.equal(p.output("a.js"), "jumped\nthrown\n");
    assert.deepEqual((await runInBrowser(p, "a.js")).stdout, ["jumped", "thrown"]);
  });
}
