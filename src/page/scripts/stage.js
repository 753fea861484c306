// A board in play beside its graph: all that lessons and the studio share.
/** @import {Refusal} from "page/scripts/play.js" */
/** @import {Game, Study} from "page/scripts/types.js" */
import { onLeg } from "page/scripts/legs.js";
import * as controls from "page/scripts/controls.js";
import { all, html, onClick } from "page/scripts/dom.js";
import { Pane, VIEWS } from "page/scripts/pane.js";
import { Play } from "page/scripts/play.js";
import { Stepper } from "page/scripts/stepper.js";

/**
 * @typedef {object} Listeners
 * @property {(letters: string) => void} onPlay
 * @property {(view: string) => void} onView the reader asks for another view
 * @property {() => void} onResize the pane may now want another picture
 */

export class Stage {
  /** @type {Play | undefined} */
  #play;
  #spoilers = true;
  #onPlay;
  #stopLeg = onLeg((letters) => this.#change((play) => play.replay(letters)));

  /** @param {Listeners} listeners */
  constructor({ onPlay, onView, onResize }) {
    this.#onPlay = onPlay;
    // The camera stays, so that the second click of a double click meets the same state.
    this.pane = new Pane(
      (id) => this.#act((play) => play.goTo(id), { follows: false }),
      (moves) => this.#act((play) => play.solve(moves), { follows: false }),
    );
    this.stepper = new Stepper(() => this.pane.markSearch(this.stepper.step));
    controls.listen({
      tilt: (letter) => this.#act((play) => play.tilt(letter)),
      undo: () => this.undo(),
      reset: () => this.reset(),
      hint: () => this.#hint(),
    });
    for (const view of VIEWS) onClick(`#show-${view}`, () => onView(view));

    let room = String(this.pane.room);
    new ResizeObserver(() => {
      if (matchMedia("print").matches || room === String(this.pane.room)) return;
      room = String(this.pane.room);
      // A new picture may resize the pane, which an observer must not do.
      requestAnimationFrame(onResize);
    }).observe(html("#pane"));
  }

  /**
   * Shows a study, with these tilts played. Returns those that could not be.
   * @param {Game} game
   * @param {Study} study
   * @param {{view: string, tilts: string}} wanted
   */
  show(game, study, { view, tilts }) {
    this.#stopLeg();
    const play = new Play(game);
    const refused = [...tilts].filter((letter) => play.tilt(letter) !== undefined).join("");
    this.#play = play;
    this.#spoilers = study.spoilers;
    for (const slot of all("[data-part]")) slot.innerHTML = study.parts[slot.dataset.part ?? ""] ?? "";
    this.stepper.load(game, study.searches);
    controls.show(play, study.spoilers);
    this.pane.show(study, view, play);
    this.pane.markPlay();
    this.pane.followPlay();
    this.pane.markSearch(this.stepper.step);
    return refused;
  }

  /** Where the marbles stand, if play has moved them and not ended. */
  get places() {
    return this.#play?.moves.length && !this.#play.latest.end ? this.#play.state.places : undefined;
  }

  get letters() {
    return this.#play?.letters ?? "";
  }

  /** The board has changed, so nothing can be played until its study comes. */
  suspend() {
    this.#stopLeg();
    this.#play = undefined;
  }

  undo() {
    this.#act((play) => play.undo());
  }

  reset() {
    this.#act((play) => play.goTo(0));
  }

  /**
   * What the reader does takes over from a leg that is playing.
   * @param {(play: Play) => Refusal | undefined} change
   */
  #act(change, { follows } = { follows: true }) {
    this.#stopLeg();
    this.#change(change, { follows });
  }

  /** @param {(play: Play) => Refusal | undefined} change */
  #change(change, { follows } = { follows: true }) {
    const play = this.#play;
    if (!play) return;
    const refusal = change(play);
    this.#onPlay(play.letters);
    controls.show(play, this.#spoilers);
    if (refusal === "still" || refusal === "beyond") controls.remark(refusal);
    this.pane.markPlay();
    if (follows) this.pane.followPlay();
  }

  #hint() {
    const play = this.#play;
    if (!play || play.latest.end) return;
    this.#onPlay(play.letters);
    const { hint } = play.state;
    if (hint) controls.remark("hint", `${controls.arrowOf(hint)} ${hint}`);
    else if (!this.#spoilers) controls.remark("dead");
  }
}
