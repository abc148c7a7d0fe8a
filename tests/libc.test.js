import assert from "node:assert/strict";
import test from "node:test";
import { runInBrowser } from "./support/browser.js";
import { program } from "./support/programs.js";

test("the ABI is Emscripten's", (t) => {
  const p = program(t, "c", "emscripten.h errno.h inttypes.h limits.h stddef.h sys/types.h time.h", `
    int main(void) {
      printf("%zu %zu %zu | ", sizeof(long), sizeof(void*), sizeof(size_t));
      printf("%zu %zu %zu %zu | ", sizeof(time_t), sizeof(off_t), sizeof(ino_t), sizeof(intmax_t));
      printf("%zu %zu %zu | ", sizeof(long double), _Alignof(long double), _Alignof(max_align_t));
      printf("%d %d %" PRIdPTR " | ", PATH_MAX, PAGESIZE, INTPTR_MAX);
      printf("%d %d %d %d %d %d %d | ", EAGAIN, EBADF, EEXIST, EINVAL, ENOENT, ENOMEM, ENOSYS);
      printf("%d.%d.%d\\n", __EMSCRIPTEN_MAJOR__, __EMSCRIPTEN_MINOR__, __EMSCRIPTEN_TINY__);
    }`, "-Wall -Werror");
  assert.equal(
    p.output("a.js"),
    "4 4 4 | 8 8 8 8 | 16 8 8 | 4096 65536 2147483647 | 6 8 20 28 44 48 52 | 6.0.9\n",
  );
});

test("arguments and the program's name arrive", (t) => {
  const p = program(t, "c", "err.h stdio.h unistd.h", `
    int main(int argc, char** argv) {
      for (int option; (option = getopt(argc, argv, "vo:")) != -1;) printf("%c=%s ", option, option == 'o' ? optarg : "");
      printf("[%s] %d\\n", argv[optind], argv[argc] == NULL);
      errx(3, "done");
    }`);
  const { status, stdout, stderr } = p.node(["a.js", "-v", "-o", "é x", ""]);
  assert.deepEqual([status, stdout, stderr], [3, "v= o=é x [] 1\n", "a.js: done\n"]);
});

test("the environment is ready before constructors, and can be changed", (t) => {
  const p = program(t, "c", "stdio.h stdlib.h", `
    __attribute__((constructor(101))) static void early(void) { printf("%d ", getenv("PATH") != NULL); }
    int main(void) {
      setenv("A", "1", 1);
      setenv("A", "2", 0);
      putenv("B=3");
      unsetenv("PATH");
      printf("%s %s %d\\n", getenv("A"), getenv("B"), getenv("PATH") != NULL);
    }`);
  assert.equal(p.output("a.js"), "1 1 3 0\n");
});

test("a program imports only the host services that it uses", (t) => {
  const p = program(t, "c", "stdio.h", `int main(void) { puts("hi"); }`, "-O2 -g2");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(p.bytes("a.wasm")));
  assert.deepEqual(imports.map(({ name }) => name).sort(), ["__host_batches_stdout", "__host_write"]);
});

test("clocks, sleep and randomness work in Node and in a browser", async (t) => {
  const p = program(t, "c", "assert.h errno.h stdio.h string.h sys/random.h sys/time.h time.h unistd.h", `
    static double seconds(clockid_t clock) {
      struct timespec now;
      assert(clock_gettime(clock, &now) == 0 && now.tv_nsec >= 0 && now.tv_nsec < 1000000000);
      return now.tv_sec + now.tv_nsec / 1e9;
    }
    static unsigned char noise[200000];
    int main(void) {
      const double start = seconds(CLOCK_MONOTONIC);
      assert(usleep(30000) == 0 && seconds(CLOCK_MONOTONIC) - start > 0.0299 && clock() > 0);
      assert(nanosleep(&(struct timespec){0, 1000000000}, NULL) == -1 && errno == EINVAL);
      assert(clock_gettime(99, &(struct timespec){0}) == -1 && errno == EINVAL);
      struct timeval wall;
      assert(gettimeofday(&wall, NULL) == 0 && time(NULL) >= wall.tv_sec);

      assert(getentropy(noise, 257) == -1 && errno == EIO && getentropy(noise, 256) == 0);
      assert(getrandom(noise, sizeof noise, 0) == sizeof noise);
      for (int value = 0; value < 256; value++) assert(memchr(noise + 180000, value, 20000));
      printf("%lld\\n", (long long)wall.tv_sec);
    }`);
  const before = Math.floor(Date.now() / 1000);
  const times = [p.output("a.js"), (await runInBrowser(p, "a.js")).stdout[0]].map(Number);
  for (const time of times) assert.ok(before <= time && time <= Date.now() / 1000, `${time}`);
});

test("each way to end gives its status and runs its own handlers", (t) => {
  const p = program(t, "c", "assert.h pthread.h stdio.h stdlib.h", `
    static int count;
    static void tick(void) { count++; }
    static void late(void) { printf("late "); }
    static void first(void) { printf("first:%d ", count); atexit(late); }
    static void quick(void) { printf("quick"); fflush(stdout); }
    __attribute__((destructor)) static void destructor(void) { printf("destructor"); }
    int main(int argc, char** argv) {
      atexit(first);
      for (int i = 0; i < 500; i++) atexit(tick);
      at_quick_exit(quick);
      switch (argv[1][0]) {
        case 'e': exit(4);
        case 'q': quick_exit(5);
        case '_': _Exit(6);
        case 'p': pthread_exit(NULL);
        case 'a': printf("partial"); assert(argc == 99);
      }
      return 3;
    }`);
  const all = "first:500 late destructor";
  const endings = { return: [3, all], exit: [4, all], quick: [5, "quick"], _: [6, ""], p: [0, all] };
  for (const [how, expected] of Object.entries(endings)) {
    const { status, stdout } = p.node(["a.js", how]);
    assert.deepEqual([status, stdout], expected, how);
  }
  const failed = p.node("a.js assert");
  assert.notEqual(failed.status, 0);
  assert.equal(failed.stdout, "partial");
  assert.match(failed.stderr, /Assertion failed: argc == 99, at a\.c:\d+ in main/);
});

test("stdio copies any bytes in pieces of any size", (t) => {
  const p = program(t, "c", "stdio.h", `
    static char piece[70000];
    int main(int argc, char** argv) {
      if (argc > 1) setvbuf(stdout, NULL, argv[1][0] == 'l' ? _IOLBF : _IONBF, 0);
      for (size_t step = 1; !feof(stdin); step = step * 7 % 69997) {
        fwrite(piece, 1, fread(piece, 1, step % 3 ? step % 100 : step, stdin), stdout);
        const int byte = getchar();
        if (byte != EOF && ungetc(byte, stdin) == byte) putchar(getchar());
      }
    }`);
  const input = Buffer.from(Array.from({ length: 1_000_000 }, (_, i) => (i * i) % 1009));
  for (const buffering of ["", "line", "none"]) {
    assert.ok(p.node(`a.js ${buffering}`, { input }).stdoutBytes.equals(input), buffering);
  }
});

test("a prompt is written before its answer is read", (t) => {
  const p = program(t, "c", "stdio.h unistd.h", `
    int main(void) {
      int number;
      printf("line\\nnumber? ");
      scanf("%d", &number);
      write(1, "read ", 5);
      printf("%d\\n", number);
    }`);
  assert.equal(p.output("a.js", { input: "42\n" }), "line\nnumber? read 42\n");
});

test("UTF-8 locales and iconv work without the file system", (t) => {
  const p = program(t, "c", "iconv.h langinfo.h locale.h stdio.h stdlib.h wchar.h wctype.h", `
    int main(void) {
      printf("%zu %s ", MB_CUR_MAX, setlocale(LC_ALL, NULL));
      printf("%s ", setlocale(LC_ALL, "en_US.UTF-8"));
      wchar_t wide[4];
      printf("%s %zu ", nl_langinfo(CODESET), mbstowcs(wide, "é漢", 4));
      printf("%lc %d ", towupper(wide[0]), wcwidth(wide[1]));
      char shift_jis[] = "\\x8a\\xbf", utf8[8] = "", *in = shift_jis, *out = utf8;
      iconv(iconv_open("UTF-8", "SHIFT_JIS"), &in, &(size_t){2}, &out, &(size_t){7});
      puts(utf8);
    }`, "-D_XOPEN_SOURCE=700 -g2");
  assert.equal(p.output("a.js"), "1 C en_US.UTF-8 UTF-8 2 É 2 漢\n");
  assert.ok(!p.bytes("a.wasm").includes("__sys_openat"));
});

test("arithmetic that WebAssembly lacks comes from the libraries", (t) => {
  const p = program(t, "c", "complex.h fenv.h math.h stdio.h stdlib.h", `
    int main(int argc, char** argv) {
      const __int128 big = ((__int128)argc << 100) / 1000000007 % 1000003;
      const double complex root = csqrt(-4.0 * argc) * (argc + I) / (2.0 * argc);
      printf("%d %g%+gi %.30Lf ", (int)big, creal(root), cimag(root), sqrtl(strtold("2", NULL)));
      printf("%d %d %g\\n", fesetround(FE_TONEAREST), fesetround(FE_UPWARD), rint(argc + 1.5));
    }`);
  const big = (1n << 100n) / 1000000007n % 1000003n;
  assert.equal(p.output("a.js"), `${big} -1+1i 1.414213562373095048801688724210 0 -1 2\n`);
});

test("-fstack-protector reports an overrun", (t) => {
  const p = program(t, "c", "string.h", `
    static void overrun(size_t size) { char small[8]; memset(small, 1, size); }
    int main(int argc, char** argv) { char room[64]; overrun(argc * 32); }`, "-fstack-protector-all");
  assert.match(p.node("a.js").stderr, /stack smashing detected/);
});
