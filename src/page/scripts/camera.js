/** @import {Point} from "page/scripts/types.js" */

const LARGEST_SCALE = 4;
const LARGEST_FIT = 2;
/** A press that travels fewer pixels is a click. */
const SLOP = 6;
export const ZOOM_STEP = 1.4;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Pan and zoom for an SVG. A plain wheel is left to scroll the page, and so is an upright swipe if there is nothing to pan. */
export class Camera {
  /** @type {Point} */
  size = [1, 1];
  /** The point of the picture that is at the centre, and pixels to a unit. */
  view = { x: 0, y: 0, scale: 1 };
  /** What stays in place when a button or a key zooms, if it is in view. @type {Point | undefined} */
  anchor;
  /** Whether the reader has chosen the scale, which the page then leaves alone. */
  isZoomed = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travel = 0;

  /**
   * @param {SVGSVGElement} svg
   * @param {{onClick: (target: Element) => void, onMove: () => void}} listeners
   */
  constructor(svg, { onClick, onMove }) {
    this.svg = svg;
    this.onMove = onMove;
    svg.addEventListener("pointerdown", (event) => {
      if (this.#pointers.size === 0) this.#travel = 0;
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    svg.addEventListener("click", ({ target }) => {
      if (this.#travel < SLOP && target instanceof Element) onClick(target);
    });
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("keydown", (event) => this.#press(event));
    // Paper has a picture of its own. Until that is made, it gets the whole of this one.
    addEventListener("beforeprint", () => svg.setAttribute("viewBox", `0 0 ${this.size.join(" ")}`));
    addEventListener("afterprint", () => this.apply());
  }

  get box() {
    return this.svg.getBoundingClientRect();
  }

  /**
   * The scale at which so much shows whole.
   * @param {Point} size
   */
  fitting([width, height] = this.size) {
    return Math.min(this.box.width / width, this.box.height / height, LARGEST_FIT);
  }

  /**
   * Shows the whole picture, unless that takes a scale under `least`.
   * @param {number} least
   */
  fit(least = 0) {
    this.isZoomed = false;
    this.view.scale = Math.max(this.fitting(), least);
    this.apply();
  }

  /**
   * @param {number} factor
   * @param {Point | undefined} about the point of the picture that stays put
   */
  zoom(factor, about = this.anchor && this.#shows(this.anchor) ? this.anchor : undefined) {
    this.isZoomed = true;
    const scale = clamp(this.view.scale * factor, this.fitting(), LARGEST_SCALE);
    const [x, y] = about ?? [this.view.x, this.view.y];
    const share = this.view.scale / scale;
    this.view = { x: x + (this.view.x - x) * share, y: y + (this.view.y - y) * share, scale };
    this.apply();
  }

  /**
   * Pans no more than it takes to bring a point well inside.
   * @param {Point} point
   */
  follow([x, y]) {
    const [across, down] = [this.box.width, this.box.height].map((side) => (0.2 * side) / this.view.scale);
    this.view.x = clamp(this.view.x, x - across, x + across);
    this.view.y = clamp(this.view.y, y - down, y + down);
    this.apply();
  }

  /**
   * Shows all these points, as large as `scale` at most. Where the reader has zoomed, it only pans.
   * @param {Point[]} points
   * @param {number} margin around each
   * @param {number} scale
   */
  frame(points, margin, scale) {
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.min(...values) - margin, Math.max(...values) + margin];
    });
    if (this.isZoomed) scale = this.view.scale;
    else scale = Math.max(Math.min(scale, 0.9 * this.fitting([right - left, bottom - top])), this.fitting());
    this.view = { x: (left + right) / 2, y: (top + bottom) / 2, scale };
    this.apply();
  }

  /**
   * From the picture to pixels within the pane.
   * @param {Point} point
   * @returns {Point}
   */
  inPane([x, y]) {
    const { view, box } = this;
    return [(x - view.x) * view.scale + box.width / 2, (y - view.y) * view.scale + box.height / 2];
  }

  apply() {
    const { view, box } = this;
    if (box.width === 0 || matchMedia("print").matches) return;
    const [width, height] = [box.width / view.scale, box.height / view.scale];
    /** @type {(centre: number, seen: number, all: number) => number} */
    const within = (centre, seen, all) => (seen >= all ? all / 2 : clamp(centre, seen / 2, all - seen / 2));
    view.x = within(view.x, width, this.size[0]);
    view.y = within(view.y, height, this.size[1]);
    this.svg.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
    this.svg.style.touchAction = height < this.size[1] - 1 ? "none" : "pan-y";
    this.onMove();
  }

  /** @param {Point} point */
  #shows(point) {
    const [x, y] = this.inPane(point);
    return x >= 0 && x <= this.box.width && y >= 0 && y <= this.box.height;
  }

  /**
   * From the window to the picture.
   * @param {Point} point
   * @returns {Point}
   */
  #inPicture([x, y]) {
    const { view, box } = this;
    return [view.x + (x - box.left - box.width / 2) / view.scale, view.y + (y - box.top - box.height / 2) / view.scale];
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(pointerId, [clientX, clientY]);
    this.#travel += Math.hypot(clientX - last[0], clientY - last[1]);
    if (!other) return this.#pan(last[0] - clientX, last[1] - clientY);
    const [before, after] = [last, [clientX, clientY]].map(([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1);
    this.zoom(after / before, this.#inPicture(other));
  }

  /**
   * A pinch on a trackpad comes as a wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), this.#inPicture([event.clientX, event.clientY]));
  }

  /**
   * Bare arrow keys tilt the board, so panning takes Shift.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    if (event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, Point>} */
    const pans = { ArrowLeft: [-90, 0], ArrowRight: [90, 0], ArrowUp: [0, -90], ArrowDown: [0, 90] };
    if (event.shiftKey && event.key in pans) this.#pan(...pans[event.key]);
    else if (event.key === "+" || event.key === "=") this.zoom(ZOOM_STEP);
    else if (event.key === "-") this.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  #pan(right, down) {
    this.view.x += right / this.view.scale;
    this.view.y += down / this.view.scale;
    this.apply();
  }
}
