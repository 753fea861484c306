// The controls that step through breadth-first search, and its figures.
/** @import {Step} from "page/scripts/search.js" */
/** @import {Game} from "page/scripts/types.js" */
import { html, input, onClick, write } from "page/scripts/dom.js";
import { searchSteps } from "page/scripts/search.js";

const MOST_LISTED = 12;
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
    onClick("[name=stride]", andShow(() => this.#open(this.step?.visited ?? 0)));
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
    this.#steps = searchSteps(this.#game, input("#by-layer").checked);
    slider.max = String(this.#steps.length - 1);
    slider.valueAsNumber = this.#steps.filter((step) => step.visited <= visited).length - 1;
  }

  #show() {
    html("#stepper").hidden = !this.step;
    html("#legend").hidden = Boolean(this.step);
    html("#search").ariaPressed = String(Boolean(this.step));
    if (!this.step || !this.#game) return;
    const { visited, known, firstNew } = this.step;
    write("#search-depth", this.#game.states[known - 1].depth);
    write("#search-visited", visited);
    write("#search-found", known - firstNew);
    write("#search-queued", known - visited);
    const listed = Array.from({ length: Math.min(known - visited, MOST_LISTED) }, (_, place) => {
      const className = visited + place < firstNew ? "queued" : "found";
      return Object.assign(document.createElement("span"), { textContent: `#${visited + place}`, className });
    });
    html("#queue").replaceChildren(...listed, known - visited > MOST_LISTED ? "…" : "");
  }
}
