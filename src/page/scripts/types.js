// The data that Rust hands to the scripts. Only the type checker reads this file.

/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Places red's x and y, then blue's
 * @typedef {{wins: boolean, places: Places}} End
 *
 * @typedef {object} State
 * @property {Places} places
 * @property {number | null} toWin
 * @property {string | null} hint
 * @property {[number, string] | null} parent
 * @property {Record<string, number | End | undefined>} tilts
 *
 * @typedef {object} Game from `game.rs`
 * @property {number | null} limit
 * @property {number} failure
 * @property {Record<number, State>} states
 *
 * @typedef {object} Picture from `pictures.rs`
 * @property {"tree" | "layers" | "map"} view
 * @property {boolean} isPreferred
 * @property {string} shapes
 * @property {Point} size
 * @property {number} legible
 * @property {Point} nodeSize
 * @property {Record<number, Point | undefined>} centres
 * @property {[number, Point] | null} win
 * @property {number[]} columns
 * @property {string} legend
 *
 * @typedef {object} Step from `steps.rs`. States are numbered as the search finds them, so a moment of it is a few numbers.
 * @property {number} firstTilted the states from here on left the queue in this step
 * @property {number} visited those below this have left it
 * @property {number} firstNew those from here on joined it in this step
 * @property {number} known those below this have joined it
 * @property {number[]} seen the states that tilts of this step found again, one for each tilt
 * @property {boolean} hasWon
 * @property {boolean} isLate
 * @property {string} told what the step does
 * @property {string} standing why the search ends, or else what it has passed
 *
 * @typedef {Record<"solving" | "whole", Record<"layer" | "state", Step[]>>} Searches
 *
 * @typedef {object} Study from `study.rs`
 * @property {Record<string, string | undefined>} parts
 * @property {Picture[]} pictures
 * @property {Record<"depth" | "limit" | "win" | "late" | "loss", string>} words
 * @property {boolean} spoilers
 * @property {Searches | null} searches
 */

export {};
