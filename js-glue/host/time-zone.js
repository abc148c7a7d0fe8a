// Time zones, from the engine's own database. An empty name means the host's zone.

import { copyText, cStringAt } from "../files/c-strings.js";

/** The last second that a Date can hold. */
const LAST_SECOND = 8.64e12;

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** @param {number} time in seconds */
const dateOf = (time) => new Date(1000 * Math.max(-LAST_SECOND, Math.min(time, LAST_SECOND)));

/**
 * What the zone is called at a time, such as "CET" or "GMT+01:00".
 * @param {number} zone the address of its name
 * @param {number} time
 * @param {"short" | "longOffset"} timeZoneName
 */
const label = (zone, time, timeZoneName, locale = "en-US") => {
  const timeZone = new TextDecoder().decode(cStringAt(zone).slice()) || undefined;
  const format = (formats[locale + timeZoneName + timeZone] ??= Intl.DateTimeFormat(locale, {
    timeZone,
    timeZoneName,
  }));
  return format.format(dateOf(time)).replace(/.*\s/, "");
};

/** @param {number} zone */
export const __host_zone_exists = (zone) => {
  try {
    return !!label(zone, 0, "longOffset");
  } catch {
    return false;
  }
};

/**
 * @param {number} zone
 * @param {number} time
 * @returns {number} seconds east of UTC
 */
export const __host_zone_offset = (zone, time) => {
  if (!cStringAt(zone).length) return Math.round(-60 * dateOf(time).getTimezoneOffset());
  const offset = label(zone, time, "longOffset");
  const [hours = 0, minutes = 0, seconds = 0] = offset.match(/\d+/g)?.map(Number) ?? [];
  return (offset[3] == "+" ? 1 : -1) * (3600 * hours + 60 * minutes + seconds);
};

/**
 * Copies the zone's abbreviation. Each English locale knows only those of its own part of the
 * world; where none does, the name is the offset, such as "+0545", as in the tz database.
 * @param {number} zone
 * @param {number} time
 * @param {number} address
 * @param {number} size
 */
export const __host_zone_name = (zone, time, address, size) => {
  let name = "";
  for (const locale of ["en-US", "en-GB", "en-AU", "en-IN"]) {
    name = label(zone, time, "short", locale);
    if (!/\d/.test(name)) break;
  }
  if (/\d/.test(name)) name = label(zone, time, "longOffset").replace(/GMT|:00$|:/g, "");
  return copyText(name, address, size);
};
