/** @import {Game} from "page/scripts/types.js" */

/**
 * States are numbered as breadth-first search finds them, so a moment of it is a few numbers.
 * @typedef {object} Step
 * @property {number} firstTilted the states from here on left the queue in this step
 * @property {number} visited those below this have left it
 * @property {number} known those from there up to this are in it
 * @property {number} firstNew those from here on joined it in this step
 * @property {number[]} seen the states that tilts of this step found again, one for each tilt
 * @property {number} losses how many of its tilts drop blue
 * @property {number} [left] the one state that this step took out
 * @property {"win" | "limit" | "empty" | "part"} [end] why no step follows
 */

/**
 * The steps of the search, as `tiltgraph trace` takes them, as far as the page holds its states.
 * @param {Game} game
 * @param {{isByLayer: boolean, isWhole: boolean}} options a whole search passes the win and the limit
 * @returns {Step[]}
 */
export function searchSteps({ states, limit }, { isByLayer, isWhole }) {
  /** @type {Step[]} */
  const steps = [{ firstTilted: 0, visited: 0, known: 1, firstNew: 0, seen: [], losses: 0 }];
  /** @type {(end: Step["end"]) => Step[]} */
  const ending = (end) => [...steps.slice(0, -1), { ...steps[steps.length - 1], end }];
  for (let id = 0, step = steps[0]; id < step.known; id++) {
    const outcomes = Object.values(states[id].tilts);
    const targets = outcomes.filter((target) => typeof target === "number");
    const ends = outcomes.filter((target) => typeof target === "object");
    if (!isWhole && states[id].depth === limit) return ending("limit");
    if (targets.some((target) => !(target in states))) return ending("part");
    if (!isByLayer || id === 0 || states[id].depth > states[id - 1].depth) {
      step = { firstTilted: id, visited: id, known: step.known, firstNew: step.known, seen: [], losses: 0, ...(!isByLayer && { left: id }) };
      steps.push(step);
    }
    for (const target of targets) {
      if (target < step.known) step.seen.push(target);
      else step.known++;
    }
    step.visited++;
    step.losses += ends.filter((end) => !end.wins).length;
    if (!isWhole && ends.some((end) => end.wins)) return ending("win");
  }
  return ending("empty");
}
