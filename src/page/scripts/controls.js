// The board in play: its marbles, its status line, and the keys, buttons and swipes that tilt it.
/** @import {Play} from "page/scripts/play.js" */
import { element, html, isInSight, isTyped, message, onClick, write } from "page/scripts/dom.js";

/** In pixels. */
const SHORTEST_SWIPE = 24;
const board = html("#board");

/** @type {(letter: string) => string} */
export const arrowOf = (letter) => html(`[data-tilt=${letter}]`).firstChild?.textContent ?? letter;

/** @param {Record<"undo" | "reset" | "hint", () => void> & {tilt: (letter: string) => void}} actions */
export function listen({ tilt, undo, reset, hint }) {
  onClick("[data-tilt]", (button) => tilt(button.dataset.tilt ?? ""));
  onClick("#undo", undo);
  onClick("#reset", reset);
  onClick("#hint", hint);
  onSwipe(tilt);

  /** By key position, so that they work with a Korean input method too. @type {Record<string, () => void>} */
  const keys = {
    ArrowDown: () => tilt("D"),
    ArrowLeft: () => tilt("L"),
    ArrowRight: () => tilt("R"),
    ArrowUp: () => tilt("U"),
    KeyZ: undo,
    KeyX: reset,
    KeyH: hint,
  };
  addEventListener("keydown", (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    // Once the board has scrolled away, the arrow keys go back to scrolling.
    if (isModified || event.defaultPrevented || isTyped(event) || !(event.code in keys) || !isInSight(board)) return;
    event.preventDefault();
    keys[event.code]();
  });
}

/** @param {(letter: string) => void} tilt */
function onSwipe(tilt) {
  /** @type {PointerEvent | undefined} */
  let start;
  board.addEventListener("pointerdown", (event) => {
    start = document.body.classList.contains("editing") ? undefined : event;
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(right, down) < SHORTEST_SWIPE) return remark("tap");
    if (Math.abs(right) > Math.abs(down)) tilt(right > 0 ? "R" : "L");
    else tilt(down > 0 ? "D" : "U");
  });
}

/**
 * @param {Play} play
 * @param {boolean} spoilers
 */
export function show(play, spoilers) {
  const [{ end }, { limit, failure }, made] = [play.latest, play.game, play.moves.length];
  const [redX, redY, blueX, blueY] = (end ?? play.state).places;
  const bothFell = redX === blueX && redY === blueY;
  place("red", redX, redY, end?.wins === true || bothFell);
  place("blue", blueX, blueY, end?.wins === false);

  write("#made", limit === null ? made : `${made} / ${limit}`);
  write("#needed", spoilers ? (play.needed ?? "∞") : "?");
  write("#letters", play.letters);
  const standing = play.standing(spoilers);
  html("#stage").dataset.standing = standing;
  html("#standing").replaceChildren(...message(standing, String(failure).replace("-", "−")));
  write("#remark", "");
}

/**
 * Under the standing, which stays.
 * @param {string} name
 * @param {string} [value]
 */
export function remark(name, value = "") {
  html("#remark").replaceChildren(...message(name, value));
}

/** @type {(colour: string, x: number, y: number, hasFallen: boolean) => void} */
function place(colour, x, y, hasFallen) {
  const marble = element(`#board .marble.${colour}`, SVGElement);
  marble.style.setProperty("--now", `${x}px ${y}px`);
  marble.classList.toggle("fallen", hasFallen);
}
