// The controls that step through breadth-first search, and its figures.
/** @import {Step} from "page/scripts/search.js" */
/** @import {Game} from "page/scripts/types.js" */
import { element, html, input, message, onClick, write } from "page/scripts/dom.js";
import { searchSteps } from "page/scripts/search.js";

const MOST_LISTED = 9;
const slider = input("#progress");

export class Stepper {
  /** Empty while it is closed. @type {Step[]} */
  #steps = [];
  /** @type {Game | undefined} */
  #game;

  /** @param {() => void} onStep */
  constructor(onStep) {
    /** @type {(change: () => void) => () => void} */
    const andShow = (change) => () => {
      change();
      this.#show();
      onStep();
    };
    onClick("#search", andShow(() => (this.step ? this.close() : this.#open(0))));
    // So that the arrow keys step the search, and do not tilt the board.
    html("#search").addEventListener("click", () => slider.focus({ preventScroll: true }));
    onClick("[name=stride], #whole-search", andShow(() => this.#open(this.step?.visited ?? 0)));
    onClick("#step-back", andShow(() => slider.stepDown()));
    onClick("#step-on", andShow(() => slider.stepUp()));
    slider.addEventListener("input", andShow(() => {}));
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.#steps[slider.valueAsNumber];
  }

  /** @param {Game} game */
  set game(game) {
    this.#game = game;
    if (this.step) this.#open(this.step.visited);
    this.#show();
  }

  close() {
    this.#steps = [];
    this.#show();
  }

  /** @param {number} visited */
  #open(visited) {
    if (!this.#game) return;
    this.#steps = searchSteps(this.#game, { isByLayer: input("#by-layer").checked, isWhole: input("#whole-search").checked });
    slider.max = String(this.#steps.length - 1);
    slider.valueAsNumber = this.#steps.filter((step) => step.visited <= visited).length - 1;
  }

  #show() {
    html("#stepper").hidden = !this.step;
    html("#stage").classList.toggle("stepping", Boolean(this.step));
    html("#search").ariaPressed = String(Boolean(this.step));
    if (!this.step || !this.#game) return;
    const { visited, known, firstNew } = this.step;
    write("#search-visited", visited);
    write("#search-found", known - firstNew);
    write("#search-seen", this.step.seen.length);
    write("#search-queued", known - visited);
    tell(this.#game, this.step);
    showQueue(this.#game, this.step);
  }
}

/**
 * What the step does, and after the last one why the search ends.
 * @param {Game} game
 * @param {Step} step
 */
function tell({ states, limit, failure }, { firstTilted, visited, losses, end }) {
  const move = visited === 0 ? 0 : states[visited - 1].depth + 1;
  const [tilted, answer] = [visited - firstTilted, String(failure).replace("-", "−")];
  const step = tilted === 0 ? message("search-start") : tilted === 1 ? message("search-one", move, firstTilted) : message("search-many", move, tilted);
  html("#search-step").replaceChildren(...step, " ", ...(losses > 0 ? message("search-losses", losses) : []));

  const shortest = states[0].toWin;
  const endings = {
    win: () => message("search-win", move),
    limit: () => message("search-limit", limit ?? "", answer),
    empty: () => (shortest === null ? message("search-empty", answer) : message("search-all", shortest)),
    part: () => message("search-part"),
  };
  // A whole search goes on, and says what it has passed.
  const hasWon = shortest !== null && move >= shortest;
  const isLate = shortest !== null && limit !== null && move > limit && shortest > limit;
  const passed = hasWon ? message(isLate ? "search-won-late" : "search-won", shortest, limit ?? "") : isLate ? message("search-passed", limit) : [];
  html("#search-end").replaceChildren(...(end ? endings[end]() : passed));
  html("#search-end").dataset.end = end === "limit" || isLate ? "late" : hasWon ? "win" : "";
}

/**
 * The first states of the queue, each as a small copy of the board.
 * @param {Game} game
 * @param {Step} step
 */
function showQueue({ states }, { visited, known, firstNew }) {
  const queued = Array.from({ length: Math.min(known - visited, MOST_LISTED) }, (_, place) => {
    const id = visited + place;
    const board = /** @type {SVGSVGElement} */ (element("#board svg", SVGSVGElement).cloneNode(true));
    for (const extra of board.querySelectorAll(".badges, .cursor, text")) extra.remove();
    const [redX, redY, blueX, blueY] = states[id].places;
    board.querySelector(".red")?.setAttribute("style", `--now:${redX}px ${redY}px`);
    board.querySelector(".blue")?.setAttribute("style", `--now:${blueX}px ${blueY}px`);
    for (const marble of board.querySelectorAll(".fallen")) marble.classList.remove("fallen");
    const item = Object.assign(document.createElement("span"), { className: id < firstNew ? "queued" : "found" });
    item.append(board, `#${id}`);
    return item;
  });
  html("#queue").replaceChildren(...queued, known - visited > MOST_LISTED ? `+${known - visited - MOST_LISTED}` : "");
}
