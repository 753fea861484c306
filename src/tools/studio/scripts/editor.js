// Turns the mouse, touch and keys on the board into edits. The engine decides what comes of each.
/** @import {Board} from "studio/scripts/engine.js" */
import { element, html, input, onClick } from "page/scripts/dom.js";
import { accepts } from "studio/scripts/notice.js";

/**
 * @typedef {[number, number]} Cell its row and its column
 * @typedef {object | string} Edit as in `examples/studio/src/edit.rs`
 */

/** In the units of a board's picture. */
export const CELL = 10;
/** On a larger board, the numbers are too small to be read beside the graph. */
const LONGEST_NUMBERED_SIDE = 12;
const frame = html("#board");

const isEditing = () => document.body.classList.contains("editing");

export class Editor {
  /** @type {string[]} */
  #rows = [];
  /** @type {Cell} */
  #cursor = [1, 1];
  /** @type {{pointer: number, symbol: string, last: Cell} | undefined} */
  #stroke;
  #edit;

  /** @param {(edit: Edit, gesture?: object) => void} edit */
  constructor(edit) {
    this.#edit = edit;
    frame.tabIndex = 0;
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("lostpointercapture", () => (this.#stroke = undefined));
    // Only Tab gives it the focus, so that after a click the arrow keys still tilt.
    frame.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    frame.addEventListener("keydown", (event) => this.#type(event));

    // The second click of a double click would meet the offers of the changed board.
    html("#walls").addEventListener("click", (event) => {
      const picture = event.target instanceof Element && event.target.closest(".board");
      if (picture instanceof SVGSVGElement && event.detail < 2) this.#flip(cellAt(picture, event));
    });
    html("#twin").addEventListener("click", ({ target, detail }) => {
      if (target instanceof HTMLButtonElement && detail < 2) this.#flip([Number(target.dataset.row), Number(target.dataset.column)]);
    });
    onClick("#rotate", () => edit("rotate"));
    onClick("#clear", () => edit("clear"));
    onClick("#numbers", () => this.showNumbers());
    const [rows, columns] = [input("#rows"), input("#columns")];
    for (const side of [rows, columns]) {
      side.addEventListener("change", () => {
        if (!accepts(side, String(side === rows ? this.#rows.length : this.#rows[0].length))) return;
        edit({ resize: { rows: rows.valueAsNumber, columns: columns.valueAsNumber } });
      });
    }
  }

  /** @param {Board} board */
  show({ rows, svg }) {
    this.#rows = rows;
    frame.innerHTML = svg;
    this.#picture.insertAdjacentHTML("beforeend", `<rect class="cursor" width="${CELL}" height="${CELL}"/>`);
    this.#moveCursor(0, 0);
    this.showSize();
  }

  showSize() {
    input("#rows").valueAsNumber = this.#rows.length;
    input("#columns").valueAsNumber = this.#rows[0].length;
    input("#numbers").disabled = Math.max(this.#rows.length, this.#rows[0].length) > LONGEST_NUMBERED_SIDE;
  }

  /** Copies the wall changes of the latest study onto the board. */
  showNumbers() {
    const [badges, { checked, disabled }] = [document.querySelector("#walls .badges"), input("#numbers")];
    frame.querySelector(".badges")?.remove();
    if (badges && checked && !disabled) frame.querySelector(".cursor")?.before(badges.cloneNode(true));
  }

  get #picture() {
    return element("#board svg", SVGSVGElement);
  }

  /**
   * @param {Cell} cell
   * @returns {string | undefined}
   */
  #symbol([row, column]) {
    return this.#rows[row]?.[column];
  }

  /** @param {Cell} cell */
  #flip(cell) {
    if (this.#symbol(cell)) this.#edit({ paint: { cells: [cell], wall: this.#symbol(cell) !== "#" } });
  }

  /**
   * A stroke does what suits its first cell: it carries a piece, lays walls or clears them.
   * @param {PointerEvent} event
   */
  #press(event) {
    const cell = cellAt(this.#picture, event);
    const symbol = this.#symbol(cell);
    if (!isEditing() || event.button !== 0 || !symbol) return;
    this.#stroke = { pointer: event.pointerId, symbol, last: cell };
    this.#extendStroke([cell]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    // A large board has no room for the numbers of its rows and columns.
    frame.title = `(${cellAt(this.#picture, event).join(", ")})`;
    if (this.#stroke?.pointer !== event.pointerId) return;
    const cells = between(this.#stroke.last, cellAt(this.#picture, event)).filter((cell) => this.#symbol(cell));
    if (cells.length > 0) this.#extendStroke(cells);
  }

  /** @param {Cell[]} cells */
  #extendStroke(cells) {
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.last = cells[cells.length - 1];
    const isPiece = "RBO".includes(stroke.symbol);
    if (isPiece) this.#edit({ place: { piece: stroke.symbol, cell: stroke.last } }, stroke);
    else this.#edit({ paint: { cells, wall: stroke.symbol !== "#" } }, stroke);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (!isEditing() || event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Record<string, Cell>} */
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const piece = event.code.match(/^Key([RBO])$/)?.[1];
    if (event.code in steps) this.#moveCursor(...steps[event.code]);
    else if (event.code === "Space" || event.key === "Enter") this.#flip(this.#cursor);
    else if (piece) this.#edit({ place: { piece, cell: this.#cursor } });
    else return;
    event.preventDefault();
  }

  /** @type {(down: number, right: number) => void} */
  #moveCursor(down, right) {
    /** @type {(index: number, count: number) => number} */
    const inside = (index, count) => Math.max(1, Math.min(index, count - 2));
    const row = inside(this.#cursor[0] + down, this.#rows.length);
    const column = inside(this.#cursor[1] + right, this.#rows[0].length);
    this.#cursor = [row, column];
    element("#board .cursor", SVGElement).setAttribute("transform", `translate(${column * CELL} ${row * CELL})`);
    frame.ariaLabel = `(${row}, ${column}) ${this.#symbol(this.#cursor)}`;
  }
}

/** @type {(picture: SVGSVGElement, event: MouseEvent) => Cell} */
function cellAt(picture, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [Math.floor(y / CELL), Math.floor(x / CELL)];
}

/**
 * The cells after `from`, up to `to`: a quick hand skips some.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function between([row, column], to) {
  const [down, right] = [to[0] - row, to[1] - column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return [row + Math.round(down * share), column + Math.round(right * share)];
  });
}
