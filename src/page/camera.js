// The lesson's scripts are joined into one module, in the order camera, downloads, lesson.
/* exported Camera */

/** Pan and zoom for an SVG, by mouse, touch and keyboard. */
class Camera {
  /** Below this, mini boards cannot be read. */
  static LEGIBLE = 0.42;
  static LARGEST = 3;
  /** A press that travels fewer pixels is a click. */
  static SLOP = 6;

  /**
   * @param {SVGSVGElement} svg
   * @param {(target: Element) => void} onClick
   */
  constructor(svg, onClick) {
    this.svg = svg;
    const { width, height } = svg.viewBox.baseVal;
    this.drawing = { width, height };
    /** The point of the drawing that is at the centre, and pixels to a unit. */
    this.view = { x: width / 2, y: height / 2, scale: 1 };
    /** @type {Map<number, {x: number, y: number}>} */
    this.pointers = new Map();
    this.travel = 0;

    svg.addEventListener("pointerdown", (event) => {
      if (this.pointers.size === 0) this.travel = 0;
      this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    svg.addEventListener("click", ({ target }) => {
      if (this.travel < Camera.SLOP && target instanceof Element) onClick(target);
    });
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), { x: event.clientX, y: event.clientY });
    }, { passive: false });
    svg.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.apply()).observe(svg);
  }

  /** The scale at which the whole drawing shows. */
  get fitting() {
    const box = this.svg.getBoundingClientRect();
    return Math.min(box.width / this.drawing.width, box.height / this.drawing.height, 1.3);
  }

  fit() {
    this.view.scale = this.fitting;
    this.apply();
  }

  /** Shows as much as can be read. */
  open() {
    this.view.scale = Math.max(this.fitting, Camera.LEGIBLE);
    this.apply();
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [about] the point of the window that stays put
   */
  zoom(factor, about) {
    const box = this.svg.getBoundingClientRect();
    const scale = Math.min(Math.max(this.view.scale * factor, this.fitting), Camera.LARGEST);
    if (about) {
      const shift = 1 / this.view.scale - 1 / scale;
      this.view.x += (about.x - box.left - box.width / 2) * shift;
      this.view.y += (about.y - box.top - box.height / 2) * shift;
    }
    this.view.scale = scale;
    this.apply();
  }

  /**
   * Pans no more than it takes to bring a point well inside.
   * @param {[number, number]} point
   */
  follow([x, y]) {
    const box = this.svg.getBoundingClientRect();
    const [across, down] = [box.width, box.height].map((side) => (0.2 * side) / this.view.scale);
    this.view.x = Math.min(Math.max(this.view.x, x - across), x + across);
    this.view.y = Math.min(Math.max(this.view.y, y - down), y + down);
    this.apply();
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    this.pointers.set(event.pointerId, now);
    this.travel += Math.hypot(now.x - last.x, now.y - last.y);
    if (other) {
      const [before, after] = [last, now].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1);
      this.zoom(after / before, other);
    } else {
      this.pan(last.x - now.x, last.y - now.y);
    }
  }

  /**
   * Bare arrow keys tilt the board, so panning takes Shift.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, [number, number]>} */
    const pans = { ArrowLeft: [-90, 0], ArrowRight: [90, 0], ArrowUp: [0, -90], ArrowDown: [0, 90] };
    if (event.shiftKey && event.key in pans) this.pan(...pans[event.key]);
    else if (event.key === "+" || event.key === "=") this.zoom(1.4);
    else if (event.key === "-") this.zoom(1 / 1.4);
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    this.view.x += right / this.view.scale;
    this.view.y += down / this.view.scale;
    this.apply();
  }

  apply() {
    const box = this.svg.getBoundingClientRect();
    if (box.width === 0 || matchMedia("print").matches) return;
    const [width, height] = [box.width / this.view.scale, box.height / this.view.scale];
    /** @type {(centre: number, seen: number, all: number) => number} */
    const within = (centre, seen, all) =>
      seen >= all ? all / 2 : Math.min(Math.max(centre, seen / 2), all - seen / 2);
    this.view.x = within(this.view.x, width, this.drawing.width);
    this.view.y = within(this.view.y, height, this.drawing.height);
    this.svg.setAttribute("viewBox", `${this.view.x - width / 2} ${this.view.y - height / 2} ${width} ${height}`);
  }

  /** Paper cannot pan, so it gets the whole drawing. */
  showAllForPrint() {
    this.svg.setAttribute("viewBox", `0 0 ${this.drawing.width} ${this.drawing.height}`);
  }
}
