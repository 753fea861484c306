/* global Camera, offerDownloads */

/**
 * @typedef {[number, number, number, number]} Places red's x and y, then blue's
 * @typedef {{wins: boolean, places: Places}} End
 *
 * @typedef {object} State
 * @property {Places} places
 * @property {[number, number]} centre in the drawing
 * @property {number} depth
 * @property {number | null} toWin
 * @property {string | null} hint
 * @property {[number, string] | null} parent
 * @property {Record<string, number | End | undefined>} tilts
 *
 * @typedef {object} Lesson
 * @property {number | null} limit
 * @property {number | null} shortest
 * @property {number[]} statesByDepth
 * @property {[number, number]} nodeSize
 * @property {Record<number, State>} states
 * @property {Record<string, [string, string][]>} labels
 * @property {Record<string, string>} files
 *
 * @typedef {{tilt: string, id: number, end?: End}} Move `id` is the last state, if play has ended
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {{new (): T}} type
 * @returns {T}
 */
function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @type {(selector: string, text: string | number) => void} */
const write = (selector, text) => {
  element(selector, Element).textContent = String(text);
};

/** @type {(selector: string, action: () => void) => void} */
const onClick = (selector, action) => element(selector, Element).addEventListener("click", action);

/** @type {Lesson} */
const lesson = JSON.parse(element("#data", HTMLScriptElement).text);
const drawing = element("#viewport", SVGSVGElement);
const slider = element("#layer", HTMLInputElement);
const camera = new Camera(drawing, (target) => {
  const id = target.closest("[data-id]")?.getAttribute("data-id");
  if (id) load(Number(id));
});

// Play

/** @type {Move[]} */
let moves = [];

/** @returns {Move} */
const latest = () => moves.at(-1) ?? { tilt: "", id: 0 };

/** @param {string} letter */
function tilt(letter) {
  const { id, end } = latest();
  if (end) return;
  const target = lesson.states[id].tilts[letter];
  if (target === undefined) return say("still");
  if (typeof target !== "number") moves.push({ tilt: letter, id, end: target });
  else if (target in lesson.states) moves.push({ tilt: letter, id: target });
  else return say("beyond");
  show();
}

/**
 * Plays the search tree's route to a state.
 * @param {number} id
 */
function load(id) {
  moves = [];
  for (let parent; (parent = lesson.states[id].parent); id = parent[0]) {
    moves.unshift({ tilt: parent[1], id });
  }
  show();
}

function undo() {
  moves.pop();
  show();
}

function hint() {
  const { id, end } = latest();
  const letter = lesson.states[id].hint;
  if (end || !letter) return;
  write("#hinted", element(`[data-tilt=${letter}]`, Element).textContent ?? letter);
  say("hint");
}

/** @param {string} status */
function say(status) {
  element("#status", HTMLElement).className = status;
  for (const line of document.querySelectorAll("[data-status]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-status") !== status);
  }
}

function show() {
  const { id, end } = latest();
  const state = lesson.states[id];
  const [redX, redY, blueX, blueY] = (end ?? state).places;
  const bothFell = redX === blueX && redY === blueY;
  place("#red-marble", redX, redY, end?.wins === true || bothFell);
  place("#blue-marble", blueX, blueY, end?.wins === false);

  write("#made", lesson.limit === null ? moves.length : `${moves.length} / ${lesson.limit}`);
  write("#needed", end?.wins ? 0 : ((end ? null : state.toWin) ?? "∞"));
  write("#letters", moves.map((move) => move.tilt).join(""));
  if (end?.wins) say(moves.length > (lesson.limit ?? Infinity) ? "won-late" : "won");
  else if (end) say("lost");
  else say(state.toWin === null ? "stuck" : "playing");

  if (state.depth > slider.valueAsNumber) showLayer(state.depth);
  markInGraph(state);
  markOnMap(id);
  camera.follow(state.centre);
}

/** @type {(selector: string, x: number, y: number, hasFallen: boolean) => void} */
function place(selector, x, y, hasFallen) {
  const marble = element(selector, SVGElement);
  marble.style.translate = `${x}px ${y}px`;
  marble.classList.toggle("fallen", hasFallen);
}

// The graph

/**
 * Rings a state, and draws its moves that the tree leaves out.
 * @param {State} state
 */
function markInGraph(state) {
  const [x, y] = state.centre;
  const [width, height] = lesson.nodeSize.map((side) => side + 9);
  let shapes = `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="7"/>`;
  for (const [letter, id] of Object.entries(state.tilts)) {
    const target = typeof id === "number" ? lesson.states[id] : undefined;
    const isDrawn = target?.parent && lesson.states[target.parent[0]] === state;
    if (target && !isDrawn) shapes += arrow(state.centre, target.centre, letter);
  }
  element("#overlay", SVGElement).innerHTML = shapes;
}

/** @param {number} id */
function markOnMap(id) {
  for (const state of document.querySelectorAll("#map [data-id]")) {
    state.classList.toggle("current", state.getAttribute("data-id") === String(id));
  }
}

/** @param {boolean} isMap */
function showView(isMap) {
  element("#graph", Element).classList.toggle("as-map", isMap);
  element("#show-map", Element).ariaPressed = String(isMap);
  element("#show-tree", Element).ariaPressed = String(!isMap);
}

/** @type {(from: [number, number], to: [number, number], letter: string) => string} */
function arrow([fromX, fromY], [toX, toY], letter) {
  const [width, height] = lesson.nodeSize;
  const bow = (1.3 * Math.max(width, height)) / Math.hypot(toX - fromX, toY - fromY);
  const [x, y] = [(fromX + toX) / 2 + (toY - fromY) * bow, (fromY + toY) / 2 - (toX - fromX) * bow];
  const [start, tip] = [[fromX, fromY], [toX, toY]].map(([centreX, centreY]) => {
    const share = Math.min((width / 2 + 6) / Math.abs(x - centreX), (height / 2 + 6) / Math.abs(y - centreY));
    return [centreX + (x - centreX) * share, centreY + (y - centreY) * share];
  });
  const angle = (Math.atan2(tip[1] - y, tip[0] - x) * 180) / Math.PI;
  return `<path d="M${start}Q${x},${y} ${tip}"/>
    <path class="head" d="M3 0l-16-7v14z" transform="translate(${tip}) rotate(${angle})"/>
    <text x="${(start[0] + 2 * x + tip[0]) / 4}" y="${(start[1] + 2 * y + tip[1]) / 4 + 7}">${letter}</text>`;
}

/**
 * Fades what breadth-first search has not reached by a depth.
 * @param {number} wanted
 */
function showLayer(wanted) {
  slider.valueAsNumber = wanted;
  const depth = slider.valueAsNumber;
  for (const part of drawing.querySelectorAll("[data-id], [data-to], .win")) {
    const id = part.getAttribute("data-id") ?? part.getAttribute("data-to");
    const reachedAt = id === null ? (lesson.shortest ?? 0) : lesson.states[Number(id)].depth;
    part.classList.toggle("unreached", reachedAt > depth);
  }
  write("#layer-depth", depth);
  write("#layer-new", lesson.statesByDepth[depth] ?? 0);
  write("#layer-total", lesson.statesByDepth.slice(0, depth + 1).reduce((sum, states) => sum + states));
}

/** @param {number} depth */
function stepTo(depth) {
  showLayer(depth);
  const frontier = Object.values(lesson.states).find((state) => state.depth === slider.valueAsNumber);
  if (frontier) camera.follow(frontier.centre);
}

// Controls

/** By key position, so that they work with a Korean input method too. @type {Record<string, () => void>} */
const keys = {
  ArrowDown: () => tilt("D"),
  ArrowLeft: () => tilt("L"),
  ArrowRight: () => tilt("R"),
  ArrowUp: () => tilt("U"),
  KeyZ: undo,
  KeyX: () => load(0),
  KeyH: hint,
};

addEventListener("keydown", (event) => {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  // Once the board has scrolled away, the arrow keys go back to scrolling.
  const isInSight = element("#graph", Element).getBoundingClientRect().bottom > innerHeight / 4;
  if (isModified || !isInSight || event.target === slider || !(event.code in keys)) return;
  event.preventDefault();
  keys[event.code]();
});

const board = element("#board", HTMLElement);
let swipeStart = { x: 0, y: 0 };
board.addEventListener("pointerdown", (event) => {
  swipeStart = { x: event.clientX, y: event.clientY };
  board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointerup", (event) => {
  const [right, down] = [event.clientX - swipeStart.x, event.clientY - swipeStart.y];
  if (Math.hypot(right, down) < 24) return;
  if (Math.abs(right) > Math.abs(down)) tilt(right > 0 ? "R" : "L");
  else tilt(down > 0 ? "D" : "U");
});

for (const letter of "DLRU") onClick(`[data-tilt=${letter}]`, () => tilt(letter));
onClick("#undo", undo);
onClick("#reset", () => load(0));
onClick("#hint", hint);
onClick("#show-tree", () => showView(false));
onClick("#show-map", () => showView(true));
element("#map", Element).addEventListener("click", ({ target }) => {
  const id = target instanceof Element && target.closest("[data-id]")?.getAttribute("data-id");
  if (id && id in lesson.states) load(Number(id));
});
onClick("#zoom-in", () => camera.zoom(1.4));
onClick("#zoom-out", () => camera.zoom(1 / 1.4));
onClick("#fit", () => camera.fit());
onClick("#layer-back", () => stepTo(slider.valueAsNumber - 1));
onClick("#layer-on", () => stepTo(slider.value === slider.max ? 0 : slider.valueAsNumber + 1));
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
addEventListener("beforeprint", () => camera.showAllForPrint());
addEventListener("afterprint", () => camera.apply());
document.addEventListener("relabel", () => {
  for (const [name, text] of lesson.labels[document.documentElement.lang]) {
    drawing.querySelector(`.${name} text`)?.replaceChildren(text);
  }
});

offerDownloads(lesson.files);
camera.open();
showLayer(Number(slider.max));
show();
