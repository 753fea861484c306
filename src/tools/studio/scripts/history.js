/**
 * What has been edited, to undo and redo.
 * @template T
 */
export class History {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  /** @type {object | undefined} */
  #gesture;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Keeps what is about to be replaced. The changes of one gesture are undone together.
   * @param {T} before
   * @param {object} [gesture]
   */
  record(before, gesture) {
    if (!gesture || gesture !== this.#gesture) this.#past.push(before);
    this.#gesture = gesture;
    this.#future = [];
  }

  /** @param {T} now */
  undo(now) {
    return this.#move(now, this.#past, this.#future);
  }

  /** @param {T} now */
  redo(now) {
    return this.#move(now, this.#future, this.#past);
  }

  /** @type {(now: T, from: T[], to: T[]) => T | undefined} */
  #move(now, from, to) {
    this.#gesture = undefined;
    if (from.length > 0) to.push(now);
    return from.pop();
  }
}
