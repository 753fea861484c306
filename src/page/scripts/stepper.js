// The controls that step through breadth-first search, and its figures. Rust has worked out every step.
/** @import {Game, Searches, Step} from "page/scripts/types.js" */
import { element, html, input, isInSight, onClick, write } from "page/scripts/dom.js";

const MOST_LISTED = 9;
const slider = input("#progress");

export class Stepper {
  /** Empty while it is closed. @type {Step[]} */
  #steps = [];
  /** @type {{game: Game, searches: Searches} | undefined} */
  #subject;

  /** @param {() => void} onStep */
  constructor(onStep) {
    /** @type {(change: () => void) => () => void} */
    const andShow = (change) => () => {
      change();
      this.#show();
      onStep();
    };
    const [back, on] = [andShow(() => slider.stepDown()), andShow(() => slider.stepUp())];
    onClick("#search", andShow(() => (this.step ? this.close() : this.#open(0))));
    onClick("[name=stride], #whole-search", andShow(() => this.#open(this.step?.visited ?? 0)));
    // On a phone, the board stands above the graph.
    onClick("#search", () => this.step && html("#graph").scrollIntoView({ block: "nearest" }));
    // Only who comes by keyboard needs the arrows to choose a stride.
    html(".steps").addEventListener("pointerup", () => setTimeout(() => slider.focus({ preventScroll: true })));
    onClick("#step-back", back);
    onClick("#step-on", on);
    slider.addEventListener("input", andShow(() => {}));

    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { ArrowLeft: back, ArrowUp: back, PageUp: back, ArrowRight: on, ArrowDown: on, PageDown: on };
    // It hears a key before the board does, so the arrows step wherever the last click left the focus.
    addEventListener("keydown", (event) => {
      const action = keys[event.code];
      if (!action || !this.step || !isForStepper(event)) return;
      event.preventDefault();
      action();
    }, { capture: true });
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.#steps[slider.valueAsNumber];
  }

  /**
   * @param {Game} game
   * @param {Searches | null} searches none while the answer is hidden
   */
  load(game, searches) {
    this.#subject = searches ? { game, searches } : undefined;
    if (this.step) this.#open(this.step.visited);
    this.#show();
  }

  close() {
    this.#steps = [];
    this.#show();
  }

  /** @param {number} visited */
  #open(visited) {
    const strides = this.#subject?.searches[input("#whole-search").checked ? "whole" : "solving"];
    this.#steps = strides?.[input("#by-layer").checked ? "layer" : "state"] ?? [];
    slider.max = String(this.#steps.length - 1);
    slider.valueAsNumber = this.#steps.filter((step) => step.visited <= visited).length - 1;
    keepRoom("#search-step", this.#steps.map((step) => step.told));
    keepRoom("#search-end", this.#steps.map((step) => step.standing));
  }

  #show() {
    html("#stepper").hidden = !this.step;
    html("#stage").classList.toggle("stepping", Boolean(this.step));
    html("#search").ariaPressed = String(Boolean(this.step));
    if (!this.step || !this.#subject) return;
    const { visited, known, firstNew, seen, told, standing, isLate, hasWon } = this.step;
    write("#search-visited", visited);
    write("#search-found", known - firstNew);
    write("#search-seen", seen.length);
    write("#search-queued", known - visited);
    write("#search-step span", told);
    write("#search-end span", standing);
    html("#search-end").dataset.end = isLate ? "late" : hasWon ? "win" : "";
    showQueue(this.#subject.game, this.step);
  }
}

/**
 * Fields, dialogs and the editor keep their arrows, and a choice of stride keeps up and down.
 * @param {KeyboardEvent} event
 */
function isForStepper({ target, code, altKey, ctrlKey, metaKey, shiftKey }) {
  const others = `dialog, #board, input[type=number]${/Arrow(Up|Down)/.test(code) ? ", input[type=radio]" : ""}`;
  const isTaken = target instanceof Element && target.closest(others) !== null;
  return !(altKey || ctrlKey || metaKey || shiftKey || isTaken) && (isInSight(html("#stepper")) || isInSight(html("#pane")));
}

/**
 * The style sheet sets the longest sentence unseen, so that the graph below holds still.
 * @type {(selector: string, sentences: string[]) => void}
 */
function keepRoom(selector, sentences) {
  html(selector).dataset.longest = sentences.reduce((longest, next) => (next.length > longest.length ? next : longest), "");
}

/**
 * As many of the first states of the queue as have room, each as a small copy of the board.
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
  const queue = html("#queue");
  do {
    const rest = known - visited - queued.length;
    queue.replaceChildren(...queued, rest > 0 ? `+${rest}` : "");
  } while (queue.scrollWidth > queue.clientWidth && queued.pop());
}
