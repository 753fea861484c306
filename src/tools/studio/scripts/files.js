// The board's files: those that the reader downloads, and the picture for paper.
/** @import {Engine} from "studio/scripts/engine.js" */
import { html, input, message, onClick, write } from "page/scripts/dom.js";
import { language } from "page/scripts/language.js";
import { offerDownloads } from "page/scripts/save.js";
import { report } from "studio/scripts/notice.js";

/**
 * @typedef {object} Subject
 * @property {string} text the board
 * @property {string} stem what the names of its files start with
 * @property {string} tilts
 * @property {{name: string, limit: number | null, spoilers: boolean, lang: string}} options
 */

/** As `ON_PAPER` in `src/page/lesson.rs`. */
const ON_PAPER = "760x520";
/** In milliseconds: the picture for paper waits until editing pauses. */
const PAUSE = 400;

export class Files {
  #timer = 0;

  /**
   * @param {Engine} engine
   * @param {() => Subject} subject
   */
  constructor(engine, subject) {
    this.engine = engine;
    this.subject = subject;
    onClick("[data-opens=download]", () => {
      const { stem, tilts, options } = subject();
      input(`[name=lang][value=${language()}]`).checked = true;
      html("#download-about").replaceChildren(...message("about", stem, options.limit ?? "∞"));
      write("#download-tilts", tilts);
    });
    const chosen = () => Object.fromEntries(["fit", "theme", "lang"].map((name) => [name, input(`[name=${name}]:checked`).value]));
    offerDownloads((file) => this.#make(file, chosen()), () => subject().stem);
  }

  /** The board or its options have changed. */
  renewPrinted() {
    clearTimeout(this.#timer);
    html("#printed").replaceChildren();
    const timer = setTimeout(async () => {
      const picture = await this.#make("graph.svg", { fit: ON_PAPER, title: "" });
      if (timer === this.#timer) html("#printed").innerHTML = picture ?? "";
    }, PAUSE);
    this.#timer = timer;
  }

  /**
   * The view on the screen has no part in it.
   * @param {string} file
   * @param {object} look
   * @returns {Promise<string | undefined>}
   */
  async #make(file, look) {
    const { text, tilts, options } = this.subject();
    const request = { board: text, file, tilts, options: { ...options, view: "auto", ...look } };
    return (await this.engine.ask({ file: request }).catch(report))?.content;
  }
}
