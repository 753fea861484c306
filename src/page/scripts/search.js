/** @import {Game} from "page/scripts/types.js" */

/**
 * States are numbered as breadth-first search finds them, so a moment of it is a few numbers.
 * @typedef {object} Step
 * @property {number} visited the states below this have left the queue
 * @property {number} known those from there up to this are in it
 * @property {number} firstNew those from here on joined it in this step
 * @property {number} [left] the one state that this step took out
 */

/**
 * The steps of the search, as far as the page holds its states.
 * @param {Game} game
 * @param {boolean} isByLayer
 * @returns {Step[]}
 */
export function searchSteps({ states }, isByLayer) {
  /** @type {Step[]} */
  const steps = [{ visited: 0, known: 1, firstNew: 0 }];
  for (let id = 0, known = 1; id < known; id++) {
    const targets = Object.values(states[id].tilts).filter((target) => typeof target === "number");
    if (targets.some((target) => !(target in states))) break;
    known = Math.max(known, ...targets.map((target) => target + 1));
    const last = steps[steps.length - 1];
    const step = { visited: id + 1, known, firstNew: last.known };
    if (!isByLayer) steps.push({ ...step, left: id });
    else if (step.visited === last.known) steps.push(step);
  }
  return steps;
}
