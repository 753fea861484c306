// A handout: each of its boards, with what it claims and whether that is right. Its words only ever go in as text.
import { element, html, input, message, onClick, write } from "page/scripts/dom.js";

/**
 * @typedef {object} Checked
 * @property {string | null} text the board, unless it is broken
 * @property {number | null} limit the one that its claim was held to
 * @property {string | null} svg
 * @property {number} line
 * @property {"right" | "wrong" | "unclaimed" | "malformed"} status
 * @property {number | null} claimed
 * @property {number | null} answer
 * @property {Record<string, string[]>} remarks by language
 *
 * @typedef {object} Report from `examples/studio/src/handout.rs`
 * @property {Checked[]} boards
 * @property {Record<string, [string, string]> | null} charts by language, wide and narrow
 */

const LISTED_AT_ONCE = 200;
const STATUSES = ["right", "wrong", "unclaimed", "malformed"];
const dialog = element("#handout", HTMLDialogElement);

export class Handout {
  /** @type {Checked[]} */
  #boards = [];
  #onBoard;

  /** @param {(text: string, limit: number | null) => void} onBoard */
  constructor(onBoard) {
    this.#onBoard = onBoard;
    onClick("#only-faults", () => this.#list());
    onClick("#list-more", () => this.#listMore());
  }

  /**
   * @param {Report} report
   * @param {string} name of the file, if it was one
   */
  show({ boards, charts }, name) {
    this.#boards = boards;
    const counts = STATUSES.map((status) => boards.filter((board) => board.status === status).length);
    write("#handout-name", name);
    html("#handout-counts").replaceChildren(...message("counts", ...[boards.length, ...counts].map((count) => count.toLocaleString("en"))));
    html("#handout-chart").hidden = !charts;
    for (const [lang, [wide, narrow]] of Object.entries(charts ?? {})) {
      html(`#handout-chart .${lang} .wide`).innerHTML = wide;
      html(`#handout-chart .${lang} .narrow`).innerHTML = narrow;
    }
    input("#only-faults").checked = false;
    html("#only-faults-choice").hidden = !boards.some(isFaulty) || boards.every(isFaulty);
    html("[data-opens=handout]").hidden = false;
    this.#list();
    if (!dialog.open) dialog.showModal();
    dialog.scrollTo(0, 0);
  }

  #list() {
    html("#checked").replaceChildren();
    this.#listMore();
  }

  #listMore() {
    const numbered = [...this.#boards.entries()].filter(([, board]) => isFaulty(board) || !input("#only-faults").checked);
    const listed = html("#checked").children.length;
    html("#checked").append(...numbered.slice(listed, listed + LISTED_AT_ONCE).map(([place, board]) => this.#row(board, place + 1)));
    html("#list-more").hidden = numbered.length <= listed + LISTED_AT_ONCE;
  }

  /** @type {(board: Checked, number: number) => Element} */
  #row({ text, limit, svg, line, status, claimed, answer, remarks }, number) {
    const verdict = part("verdict", ...message(`board-${status}`));
    // The remark on a wrong claim has both numbers already.
    const numbers = answer === null || status === "wrong" ? [] : claimed === null ? message("answer-only", answer) : message("claim", claimed, answer);
    const said = Object.entries(remarks).map(([lang, sentences]) => part(lang, ...sentences.map((sentence) => part("remark", sentence))));
    const words = part("words", part("place", verdict, " ", ...message("board-at", number, line)), part("numbers", ...numbers), ...said);
    const picture = Object.assign(part("thumbnail"), { innerHTML: svg ?? "" });
    const button = Object.assign(document.createElement("button"), { type: "button", className: status, disabled: text === null });
    button.append(picture, words);
    // The second click of a double click on the button that opened the list would close it unread.
    button.addEventListener("click", ({ detail }) => detail < 2 && this.#onBoard(text ?? "", limit));
    const item = document.createElement("li");
    item.append(button);
    return item;
  }
}

/** @type {(board: Checked) => boolean} */
const isFaulty = ({ status }) => status === "wrong" || status === "malformed";

/** @type {(className: string, ...content: (Node | string)[]) => HTMLElement} */
function part(className, ...content) {
  const span = Object.assign(document.createElement("span"), { className });
  span.append(...content);
  return span;
}
