// The studio's link. docs/studio.md has its keys, which hold for good.
/** @import {Changes} from "page/scripts/address.js" */

/**
 * @typedef {object} Settings
 * @property {string} tilts
 * @property {number | null} limit
 * @property {string} view
 * @property {boolean} embed
 * @property {boolean} spoilers
 */

export const USUAL_LIMIT = 10;
export const HIGHEST_LIMIT = 2 ** 32 - 1;
/** Of a part that is quoted in a message. */
const LONGEST_QUOTE = 60;

/** @type {Map<string, (value: string) => boolean>} */
const CHECKS = new Map([
  ["board", (value) => value !== ""],
  ["tilts", (value) => /^[DLRU]*$/i.test(value)],
  ["limit", (value) => value === "none" || (/^\d+$/.test(value) && Number(value) <= HIGHEST_LIMIT)],
  ["lang", (value) => ["en", "ko"].includes(value)],
  ["view", (value) => ["auto", "full", "tree", "shortest", "layers", "map"].includes(value)],
  ["embed", (value) => ["0", "1"].includes(value)],
  ["spoilers", (value) => ["0", "1"].includes(value)],
]);

/**
 * @param {URLSearchParams} pairs
 * @returns {{text: string | undefined, settings: Settings, malformed: string[], isBroken: boolean}} a broken link has lost its board
 */
export function readLink(pairs) {
  /** @type {Map<string, string>} */
  const sound = new Map();
  const malformed = [];
  for (const [key, value] of pairs) {
    if (CHECKS.get(key)?.(value)) sound.set(key, value);
    else malformed.push(`${key}=${value}`.slice(0, LONGEST_QUOTE));
  }
  const limit = sound.get("limit") ?? USUAL_LIMIT;
  return {
    text: sound.get("board")?.replace(/x/gi, "#").replaceAll("-", "\n"),
    settings: {
      tilts: sound.get("tilts")?.toUpperCase() ?? "",
      limit: limit === "none" ? null : Number(limit),
      view: sound.get("view") ?? "auto",
      embed: sound.get("embed") === "1",
      // Whoever garbled it meant to hide something.
      spoilers: pairs.getAll("spoilers").every((value) => value === "1"),
    },
    malformed,
    isBroken: pairs.has("board") && !sound.has("board"),
  };
}

/**
 * What is usual is left out.
 * @param {string[]} rows
 * @param {Settings} settings
 * @returns {Changes}
 */
export function linkTo(rows, { tilts, limit, view, embed, spoilers }) {
  return {
    board: rows.join("-").replaceAll("#", "X"),
    tilts: tilts || null,
    limit: limit === USUAL_LIMIT ? null : String(limit ?? "none"),
    view: view === "auto" ? null : view,
    embed: embed ? "1" : null,
    spoilers: spoilers ? null : "0",
  };
}
