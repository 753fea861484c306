// The search for a board of a wanted length, which shows how long it has run and can be stopped.
/** @import {Board} from "studio/scripts/engine.js" */
import { element, html, input, onClick, write } from "page/scripts/dom.js";
import { Engine } from "studio/scripts/engine.js";
import { dismiss, report, tell } from "studio/scripts/notice.js";

const progress = element("#searched", HTMLProgressElement);

/**
 * @param {() => string} boardText whose size the new board has
 * @param {(board: Board) => void} onFound
 */
export function offerFinding(boardText, onFound) {
  const engine = new Engine();
  let clock = 0;

  /** @param {boolean} isSearching */
  function show(isSearching) {
    clearInterval(clock);
    html("#find").hidden = isSearching;
    html("#searching").hidden = !isSearching;
  }

  function stop() {
    if (!html("#searching").hidden) engine.abandon();
    show(false);
  }

  /** @type {(seconds: number, moves: number) => void} */
  function tick(seconds, moves) {
    progress.value = seconds;
    write("#seconds", `${seconds} / ${progress.max}`);
    if (seconds < progress.max) return;
    stop();
    tell("not-found", String(moves));
  }

  html("#generate").addEventListener("submit", async (event) => {
    event.preventDefault();
    const [moves, seed] = [input("#wanted").valueAsNumber, Math.floor(Math.random() * 2 ** 32)];
    dismiss();
    stop();
    show(true);
    tick(0, moves);
    clock = setInterval(() => tick(progress.value + 1, moves), 1000);
    const found = await engine.ask({ generate: { board: boardText(), moves, seed } }).catch(report);
    show(false);
    if (found) onFound(found);
  });
  onClick("#stop", stop);
  // A board that is found late must not replace one that was chosen since.
  html("#open").addEventListener("close", stop);
}
