// emscripten/html5.h, with real input in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { project } from "./support/project.js";

const SOURCE = String.raw`#include <emscripten/dom_pk_codes.h>
  #include <emscripten/html5.h>
  #define ON(name, Event) static bool name(int type, const Event* e, void* data)
  #define WINDOW EMSCRIPTEN_EVENT_TARGET_WINDOW
  #define DOCUMENT EMSCRIPTEN_EVENT_TARGET_DOCUMENT

  static void show_size(const char* label) {
    int width, height;
    double css_width, css_height;
    emscripten_get_canvas_element_size("#canvas", &width, &height);
    emscripten_get_element_css_size("#canvas", &css_width, &css_height);
    printf("%s %dx%d %gx%g\n", label, width, height, css_width, css_height);
  }
  ON(resized, void) { return show_size(data), false; }
  static EmscriptenFullscreenStrategy strategy = {EMSCRIPTEN_FULLSCREEN_SCALE_ASPECT,
      EMSCRIPTEN_FULLSCREEN_CANVAS_SCALE_STDDEF, 0, resized, "resized"};

  ON(key, EmscriptenKeyboardEvent) {
    printf("key %d %s %s %d %d %s %s\n", type, e->key, e->code, e->keyCode, e->shiftKey,
      (char*)data,
           emscripten_dom_pk_code_to_string(emscripten_compute_dom_pk_code(e->code)));
    if (*e->key == 's') emscripten_enter_soft_fullscreen("#canvas", &strategy);
    if (*e->key == 'r') emscripten_exit_soft_fullscreen();
    if (*e->key == 'f') emscripten_request_fullscreen_strategy("#canvas", false, &strategy);
    if (*e->key == 'x') emscripten_exit_fullscreen();
    if (*e->key == 'u') emscripten_exit_pointerlock();
    if (*e->key == 'q') emscripten_html5_remove_all_event_listeners();
    return *e->key == 'p';
  }
  ON(mouse, EmscriptenMouseEvent) {
    EmscriptenMouseEvent last;
    emscripten_get_mouse_status(&last);
    return printf("mouse %d %d,%d %d %d %d\n", type, e->targetX, e->targetY, e->button,
      e->buttons, last.canvasX);
  }
  ON(wheel, EmscriptenWheelEvent) { return printf("wheel %g %d %d\n", e->deltaY, e->deltaMode,
    e->mouse.targetY); }
  ON(touch, EmscriptenTouchEvent) {
    const EmscriptenTouchPoint* last = &e->touches[e->numTouches - 1];
    return printf("touch %d %d %d %d %d\n", type, e->numTouches, last->identifier,
      last->isChanged, last->targetX);
  }
  ON(focus, EmscriptenFocusEvent) { return !printf("blur %s %s\n", e->nodeName, e->id); }
  ON(resize, EmscriptenUiEvent) { return !printf("window %dx%d\n", e->windowInnerWidth,
    e->windowInnerHeight); }
  ON(lock, EmscriptenPointerlockChangeEvent) { return !printf("lock %d %s\n", e->isActive, e->id); }
  ON(full, EmscriptenFullscreenChangeEvent) { return !printf("full %d %s\n", e->isFullscreen,
    e->id); }
  ON(pad, EmscriptenGamepadEvent) {
    EmscriptenGamepadEvent polled;
    emscripten_sample_gamepad_data();
    int absent = emscripten_get_gamepad_status(0, &polled);
    emscripten_get_gamepad_status(e->index, &polled);
    return printf("pad %d %d %s %d %g %d %s\n", emscripten_get_num_gamepads(), absent, e->id,
      e->numButtons,
                  polled.axis[1], polled.digitalButton[0], polled.mapping);
  }

  int main(void) {
    printf("%d", emscripten_set_keydown_callback(WINDOW, "removed", false, key));
    emscripten_set_keydown_callback(WINDOW, 0, false, 0);
    for (int twice = 0; twice < 2; twice++) emscripten_set_keydown_callback(WINDOW, "data", false,
      key);
    emscripten_set_canvas_element_size("#canvas", 200, 100);
    emscripten_set_mousedown_callback("#canvas", 0, false, mouse);
    emscripten_set_wheel_callback("#canvas", 0, false, wheel);
    emscripten_set_touchend_callback("#canvas", 0, false, touch);
    emscripten_set_blur_callback("#canvas", 0, false, focus);
    emscripten_set_resize_callback(WINDOW, 0, false, resize);
    emscripten_set_pointerlockchange_callback(DOCUMENT, 0, false, lock);
    emscripten_set_fullscreenchange_callback(DOCUMENT, 0, false, full);
    emscripten_set_gamepadconnected_callback(0, false, pad);
    emscripten_set_window_title("títle");
    printf(" %d %d\n", emscripten_set_click_callback("#absent", 0, false, mouse),
           emscripten_set_click_callback("no!selector", 0, false, mouse));
    // The test's own scripts count as the user's activity.
    EM_ASM(if (globalThis.document) Object.defineProperty(navigator.userActivation, "isActive",
      {get: () => !!window.event}));
    printf("%d", emscripten_request_pointerlock("#canvas", false));
    printf(" %d\n", emscripten_request_pointerlock("#canvas", true));
  }`;

test("input reaches C, and the program exits with its last listener", async (t) => {
  const p = project(t, { "a.c": SOURCE });
  p.emcc("a.c -O2 -sEXIT_RUNTIME -o a.html");
  assert.equal(p.output("a.js"), "-1 -1 -1\n-4 -4\n");

  const { page } = await openPage(p, "a.html");
  const expect = (...lines) =>
    page
      .waitForFunction(
        (lines) =>
          lines.every((line) =>
            document.querySelector("#output").textContent.split("\n").includes(line),
          ),
        lines,
        { timeout: 30_000 },
      )
      .catch(async () => assert.fail(`${lines} is not in:\n${await page.textContent("#output")}`));
  await expect("0 -4 -4", "-2 1");
  assert.equal(await page.title(), "títle");

  const box = await page.locator("#canvas").boundingBox();
  await page.mouse.move(box.x + 30, box.y + 20);
  await page.mouse.wheel(0, 120);
  await expect("wheel 120 0 20");
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await expect("mouse 5 30,20 2 2 30", "lock 1 canvas");
  await page.keyboard.press("u");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect("lock 0 ", "key 2 ArrowLeft ArrowLeft 37 1 data DOM_PK_ARROW_LEFT");

  await page.focus("#arguments");
  await page.keyboard.type("apa");
  assert.equal(await page.inputValue("#arguments"), "aa");
  await page.setViewportSize({ width: 800, height: 600 });
  await expect("blur CANVAS canvas", "window 800x600");
  await page.keyboard.type("sr");
  await expect("resized 800x400 800x400", "resized 200x100 200x100");
  await page.keyboard.press("f");
  await expect("full 1 canvas");
  await page.keyboard.press("x");
  await expect("full 0 canvas");
  assert.equal(await page.evaluate("canvas.width + canvas.style.cssText"), "200");

  await page.evaluate(() => {
    const target = document.querySelector("#canvas");
    const touch = (identifier) =>
      new Touch({ identifier, target, clientX: target.getBoundingClientRect().x + 9 });
    target.dispatchEvent(
      new TouchEvent("touchend", { touches: [touch(1)], changedTouches: [touch(7)] }),
    );
    const gamepad = {
      index: 1,
      id: "stick",
      mapping: "standard",
      axes: [0, -0.5],
      buttons: [{ pressed: true, value: 1 }],
    };
    navigator.getGamepads = () => [null, gamepad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await expect("touch 23 2 7 1 9", "pad 2 -7 stick 1 -0.5 1 standard");

  await page.keyboard.press("q");
  await page.waitForSelector("#status[data-state=succeeded]");
  const output = await page.textContent("#output");
  assert.deepEqual([output.match(/removed/), output.match(/key 2 p /g).length], [null, 1]);
});

test("C hears of scrolling, visibility and leaving, and can ask about the machine", async (t) => {
  const p = project(t, {
    "a.c": String.raw`#include <emscripten/html5.h>
      #include <stdio.h>
      static bool scrolled(int type, const EmscriptenUiEvent* e, void* data) {
        return !printf("scroll %d %d\n", e->scrollTop, e->scrollLeft);
      }
      static bool shown(int type, const EmscriptenVisibilityChangeEvent* e, void* data) {
        return !printf("hidden %d %d\n", e->hidden,
                       e->visibilityState == EMSCRIPTEN_VISIBILITY_VISIBLE);
      }
      static const char* leaving(int type, const void* reserved, void* question) { return question; }
      static bool poll_battery(double time, void* data) {
        EmscriptenBatteryEvent e;
        if (emscripten_get_battery_status(&e)) return true;
        return !printf("battery %g %d %g\n", e.level, e.charging, e.dischargingTime);
      }
      int main(void) {
        int width, height;
        emscripten_get_screen_size(&width, &height);
        printf("screen %dx%d %g\n", width, height, emscripten_get_device_pixel_ratio());
        emscripten_set_scroll_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, 0, false, scrolled);
        emscripten_set_visibilitychange_callback(0, false, shown);
        emscripten_set_beforeunload_callback("sure?", leaving);
        emscripten_request_animation_frame_loop(poll_battery, 0);
      }`,
    "index.html": `<!doctype html><body style="width: 9000px; height: 9000px"><script>
      var lines = [], Module = { print: (line) => lines.push(line) };
      navigator.getBattery = async () => ({ level: 0.5, charging: true, dischargingTime: 60 });
      </script><script src="a.js"></script>`,
  });
  p.emcc("a.c -o a.js");
  const { page } = await openPage(p, "index.html");
  await page.waitForFunction("lines.length == 2");
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange")), scrollTo(30, 70)`);
  await page.waitForFunction("lines.length == 4");
  assert.deepEqual(await page.evaluate("lines"), [
    await page.evaluate("`screen ${screen.width}x${screen.height} ${devicePixelRatio}`"),
    "battery 0.5 1 60",
    "hidden 0 1",
    "scroll 70 30",
  ]);
  const leave = `dispatchEvent(new Event("beforeunload", { cancelable: true }))`;
  assert.equal(await page.evaluate(leave), false);
});

test("the page shows its canvas only to a program that uses one", async (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      int main(int argc, char** argv) {
        if (argc > 1) EM_ASM(document.getElementById("canvas").getContext("2d")); }`,
  });
  p.emcc("a.c -sEXPORTED_RUNTIME_METHODS=requestFullscreen,createContext -o a.html");
  const { page } = await openPage(p, "a.html");
  await page.waitForSelector("#status[data-state=succeeded]");
  assert.deepEqual(
    [await page.isVisible("#canvas"), await page.isVisible("#fullscreen")],
    [false, false],
  );
  await page.fill("#arguments", "draw");
  await page.click("#run");
  await page.click("#fullscreen");
  await page.waitForFunction("document.fullscreenElement?.id == 'canvas'");
  // C's positions and sizes are those of the content box, so that has to be the picture.
  await page.waitForFunction(`{
    const { paddingTop, paddingLeft } = getComputedStyle(canvas);
    const width = innerWidth - 2 * parseFloat(paddingLeft);
    Math.abs(width / (innerHeight - 2 * parseFloat(paddingTop)) - 300 / 150) < 0.01;
  }`);

  await page.evaluate("document.exitFullscreen()");
  await page.evaluate("void (theme.onclick = () => Module.requestFullscreen(false, true))");
  await page.click("#theme");
  await page.waitForFunction("canvas.width != 300");
  assert.ok(await page.evaluate("Module.createContext(canvas).canvas.width == screen.width"));
  await page.evaluate("document.exitFullscreen()");
  await page.waitForFunction("canvas.width == 300");
});
