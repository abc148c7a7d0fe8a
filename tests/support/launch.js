// Starts the system's browsers, headless.

import fs from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";

/**
 * @param {string} name
 * @param {string} variable of the environment, which may give its path
 */
function findBrowser(name, variable) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found =
    process.env[variable] ??
    folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (!found) throw Error(`${name} is not on PATH; install it, or set ${variable} to its path`);
  return found;
}

/** @param {string[]} args */
export const launchChromium = (args = []) =>
  chromium.launch({ executablePath: findBrowser("chromium", "CHROMIUM"), args });

/** Playwright's own profile already turns off updates, health reports and safe browsing. */
const FIREFOX_PREFERENCES = {
  // Tests name their server by its address, so nothing else can be reached.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.unified": false,
  "toolkit.telemetry.server": "",
  // As users have it: a page from disk may not fetch the files beside it.
  "security.fileuri.strict_origin_policy": true,
  // As on a machine with a touch screen and a speaker.
  "dom.w3c_touch_events.enabled": 1,
  "media.cubeb.force_mock_context": true,
  // It would refuse a software renderer.
  "webgl.force-enabled": true,
};

/** Playwright is held at 1.64: later ones send commands that Firefox 153 does not know. */
export const launchFirefox = () =>
  firefox.launch({
    // An unmodified Firefox, through WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: findBrowser("firefox-esr", "FIREFOX"),
    firefoxUserPrefs: FIREFOX_PREFERENCES,
    env: {
      ...process.env,
      // A release ignores services.settings.server otherwise.
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
      // WebGL through Mesa, without a display.
      MOZ_WEBGL_FORCE_EGL: "1",
      EGL_PLATFORM: "surfaceless",
    },
  });

const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox };

/** The one that tests use. */
export const BROWSER = /** @type {keyof LAUNCHERS} */ (process.env.KILN_BROWSER ?? "chromium");
if (!(BROWSER in LAUNCHERS)) throw Error(`KILN_BROWSER is ${BROWSER}; use chromium or firefox`);

export const launchBrowser = LAUNCHERS[BROWSER];
