// The legs of the solution: a click on one plays it.
import { html, isInSight } from "page/scripts/dom.js";

/** In milliseconds: between two moves, and the most that a whole leg takes. */
const [PAUSE, LONGEST] = [650, 12000];

/**
 * @param {(letters: string) => void} show puts the board where these tilts leave it
 * @returns {() => void} stops a leg that is playing
 */
export function onLeg(show) {
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    document.querySelector("#legs .playing")?.classList.remove("playing");
  };
  html("#legs").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const [from, to] = [Number(target.dataset.from), Number(target.dataset.to)];
    const solution = target.parentElement?.dataset.solution ?? "";
    /** @param {number} moves */
    const playFrom = (moves) => {
      show(solution.slice(0, moves));
      if (moves < to) timer = setTimeout(() => playFrom(moves + 1), Math.min(PAUSE, LONGEST / (to + 1 - from)));
      else stop();
    };
    stop();
    target.classList.add("playing");
    // On a phone, the legs lie far below the board.
    if (!isInSight(html("#board"))) html("#play").scrollIntoView({ block: "nearest" });
    playFrom(from - 1);
  });
  return stop;
}
