/** @import {End, Game} from "page/scripts/types.js" */

/**
 * @typedef {{tilt: string, id: number, end?: End}} Move `id` is the last state, if play has ended
 * @typedef {"still" | "beyond" | "over"} Refusal
 */

/** The moves made so far. It follows the edges that Rust computed, and knows no rules. */
export class Play {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Move[]} */
    this.moves = [];
  }

  /** @returns {Move} */
  get latest() {
    return this.moves.at(-1) ?? { tilt: "", id: 0 };
  }

  get state() {
    return this.game.states[this.latest.id];
  }

  get letters() {
    return this.moves.map((move) => move.tilt).join("");
  }

  /** The fewest moves that still win, if any do. */
  get needed() {
    const { end } = this.latest;
    if (!end) return this.state.toWin;
    return end.wins ? 0 : null;
  }

  /**
   * The name of the message that tells how play stands.
   * @param {boolean} mayForesee whether it may tell what the player cannot yet see
   */
  standing(mayForesee) {
    const [{ end }, left] = [this.latest, (this.game.limit ?? Infinity) - this.moves.length];
    if (end && !end.wins) return "lost";
    if (end) return left < 0 ? "won-late" : "won";
    if (mayForesee && this.needed === null) return "dead";
    if (left <= 0) return "over-limit";
    return mayForesee && (this.needed ?? 0) > left ? "too-far" : "playing";
  }

  /**
   * @param {string} letter
   * @returns {Refusal | undefined}
   */
  tilt(letter) {
    const { id, end } = this.latest;
    if (end) return "over";
    const target = this.state.tilts[letter];
    if (target === undefined) return "still";
    if (typeof target !== "number") this.moves.push({ tilt: letter, id, end: target });
    else if (target in this.game.states) this.moves.push({ tilt: letter, id: target });
    else return "beyond";
  }

  /**
   * Plays the search tree's route to a state.
   * @param {number} id
   * @returns {Refusal | undefined}
   */
  goTo(id) {
    const moves = [];
    while (id !== 0) {
      const parent = this.game.states[id]?.parent;
      if (!parent) return "beyond";
      moves.push({ tilt: parent[1], id });
      id = parent[0];
    }
    this.moves = moves.reverse();
  }

  /**
   * From the start.
   * @param {string} letters
   */
  replay(letters) {
    this.moves = [];
    return [...letters].map((letter) => this.tilt(letter)).find(Boolean);
  }

  /**
   * Plays the first moves of the solution.
   * @param {number} moves
   * @returns {undefined}
   */
  solve(moves) {
    this.moves = [];
    for (let made = 0; made < moves; made++) this.tilt(this.state.hint ?? "");
  }

  /** @returns {undefined} */
  undo() {
    this.moves.pop();
  }
}
