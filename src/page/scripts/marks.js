// What the script draws over a picture of the graph, as SVG markup. Only numbers and the page's own words go in.
/** @import {Play} from "page/scripts/play.js" */
/** @import {Game, Picture, Point, Step, Study} from "page/scripts/types.js" */
import { arrowOf } from "page/scripts/controls.js";

/** In pixels: the room that a state's number takes. */
const [NUMBER_WIDTH, NUMBER_HEIGHT] = [44, 18];
/** With more numbers, they would bury the picture. */
const MOST_NUMBERED = 24;
/** With more rings, none could be told from the next. */
const MOST_RINGED = 400;
/** How much larger than its state a ring is, and in pixels the thickest line of one in a search. */
const [RING_MARGIN, RING_WEIGHT] = [10, 4];
/** @type {Point} */
const WIN_SIZE = [48, 28];

/**
 * The states played through, the current one, and how play ended.
 * @param {Picture} picture
 * @param {Play} play
 * @param {Study["words"]} words
 */
export function playMarks(picture, play, words) {
  const { id, tilt, end } = play.latest;
  const passed = new Set([0, ...play.moves.map((move) => move.id)]);
  const trail = [...passed].map((id) => ring(picture.centres[id], picture.nodeSize, "passed")).join("");
  const centre = picture.centres[id];
  if (!centre) return trail;
  const current = ring(centre, picture.nodeSize, "current");
  if (!end) return trail + undrawnMoves(picture, play.game, id) + current;

  const standing = play.standing(false);
  const outcome = standing === "won" ? words.win : standing === "won-late" ? words.late : words.loss;
  const win = winReached(picture, play);
  const ending = win ? ring(win, WIN_SIZE, "current") : current;
  const text = `${arrowOf(tilt)} ${outcome.replace("-", "−")}`;
  return trail + ending + flag(picture, win ?? centre, win ? WIN_SIZE : picture.nodeSize, text);
}

/**
 * The middle of the win's own node, if play has ended there.
 * @param {Picture} picture
 * @param {Play} play
 */
export function winReached({ win }, { latest }) {
  return latest.end?.wins && win?.[0] === latest.id ? win[1] : undefined;
}

/**
 * The queue, with its newest states set off, the states that the search has just left, and those that it found again.
 * @param {Picture} picture
 * @param {Game} game
 * @param {Step} step
 * @param {number} pixel in the picture's units
 * @param {boolean} isTraced whether the moves of the search are drawn too, since the picture's own have faded
 */
export function searchMarks({ centres, nodeSize }, { states }, { firstTilted, visited, known, firstNew, seen }, pixel, isTraced) {
  /** @type {Point[]} */
  const numbered = [];
  /** @type {(centre: Point) => boolean} */
  const hasRoom = ([x, y]) =>
    numbered.every((other) => Math.abs(other[0] - x) > NUMBER_WIDTH * pixel || Math.abs(other[1] - y) > NUMBER_HEIGHT * pixel);
  let [marks, numbers] = ["", ""];
  if (isTraced) {
    let tree = "";
    for (let id = 1; id < known; id++) {
      const [from, to] = [centres[states[id].parent?.[0] ?? 0], centres[id]];
      if (from && to) tree += `M${from}L${to}`;
    }
    marks += `<path class="searched" d="${tree}"/>`;
  }
  const ringed = [...new Set(seen)].filter((id) => id < firstTilted);
  for (let id = firstTilted; id < known; id++) ringed.push(id);
  if (ringed.length > MOST_RINGED) return marks;
  const neighbours = ringed.flatMap((id) => (centres[id] ? [centres[id]] : []));
  /** @type {(id: number, kind: string, margin?: number) => string} */
  const ringApart = (id, kind, margin = RING_MARGIN) => {
    const centre = centres[id];
    if (!centre) return "";
    const gap = gapAround(centre, neighbours, nodeSize);
    // Where states are close, a ring is thinner and lies on its state's rim, clear of the next.
    const thickest = Math.min(RING_WEIGHT * pixel, (nodeSize[1] + gap) / 6);
    return ring(centre, nodeSize, kind, Math.min(margin, gap - 2 * thickest), thickest);
  };
  for (let id = firstTilted; id < visited; id++) marks += ringApart(id, "left");
  for (let id = visited; id < known; id++) {
    const centre = centres[id];
    marks += ringApart(id, id < firstNew ? "queued" : "found");
    if (centre && numbered.length < MOST_NUMBERED && hasRoom(centre)) {
      numbered.push(centre);
      // Beside the state, since above the top row lies the ruler.
      numbers += pinned([centre[0] + nodeSize[0] / 2, centre[1]], `<text class="number beside" x="9" y="6">#${id}</text>`);
    }
  }
  for (const id of new Set(seen)) marks += ringApart(id, "seen", RING_MARGIN + 7);
  return marks + numbers;
}

/** @type {(size: Point) => boolean} */
const isDot = ([width, height]) => width === height && width < 30;

/**
 * The clear space between a state and the nearest of the others.
 * @type {(centre: Point, others: Point[], size: Point) => number}
 */
function gapAround(centre, others, size) {
  let least = Infinity;
  for (const other of others) {
    const [across, down] = [Math.abs(other[0] - centre[0]), Math.abs(other[1] - centre[1])];
    const gap = isDot(size) ? Math.hypot(across, down) - size[0] : Math.max(across - size[0], down - size[1]);
    if (other !== centre) least = Math.min(least, gap);
  }
  return least;
}

/** @type {(centre: Point | undefined, size: Point, kind: string, margin?: number, thickest?: number) => string} */
function ring(centre, size, kind, margin = RING_MARGIN, thickest) {
  if (!centre) return "";
  const [width, height] = size.map((side) => side + margin);
  const place = `x="${centre[0] - width / 2}" y="${centre[1] - height / 2}" width="${width}" height="${height}"`;
  const thinned = thickest === undefined ? "" : ` style="--thickest:${thickest}px"`;
  return `<rect class="${kind}" ${place} rx="${isDot(size) ? width / 2 : 7}"${thinned}/>`;
}

/**
 * Shapes that keep their size at any zoom.
 * @type {(point: Point, shapes: string) => string}
 */
const pinned = (point, shapes) => `<g transform="translate(${point})"><g class="pinned">${shapes}</g></g>`;

/**
 * Words beside a node, on its side towards the middle of the picture.
 * @type {(picture: Picture, centre: Point, size: Point, text: string) => string}
 */
function flag(picture, [x, y], size, text) {
  const width = [...text].reduce((sum, letter) => sum + (letter > "~" ? 14 : 8.5), 18);
  const way = y > picture.size[1] / 2 ? -1 : 1;
  // The further right the node, the more of the flag lies to its left.
  const [left, middle] = [(-width * x) / picture.size[0], way * 22];
  return pinned(
    [x, y + (way * size[1]) / 2],
    `<g class="flag"><rect x="${left}" y="${middle - 13}" width="${width}" height="26" rx="13"/>
      <text x="${left + width / 2}" y="${middle + 5}">${text}</text></g>`,
  );
}

/**
 * The moves from a state that the tree leaves out.
 * @type {(picture: Picture, game: Game, id: number) => string}
 */
function undrawnMoves({ view, centres, nodeSize }, { states }, id) {
  const arrows = Object.entries(states[id].tilts).map(([letter, target]) => {
    if (view !== "tree" || typeof target !== "number" || states[target]?.parent?.[0] === id) return "";
    const [from, to] = [centres[id], centres[target]];
    return from && to ? bow(from, to, nodeSize, arrowOf(letter)) : "";
  });
  return arrows.join("");
}

/** @type {(from: Point, to: Point, nodeSize: Point, label: string) => string} */
function bow([fromX, fromY], [toX, toY], [width, height], label) {
  const bend = (1.3 * Math.max(width, height)) / Math.hypot(toX - fromX, toY - fromY);
  const [x, y] = [(fromX + toX) / 2 + (toY - fromY) * bend, (fromY + toY) / 2 - (toX - fromX) * bend];
  /** @type {(centreX: number, centreY: number) => Point} */
  const border = (centreX, centreY) => {
    const share = Math.min((width / 2 + 6) / Math.abs(x - centreX), (height / 2 + 6) / Math.abs(y - centreY));
    return [centreX + (x - centreX) * share, centreY + (y - centreY) * share];
  };
  const [start, tip] = [border(fromX, fromY), border(toX, toY)];
  const angle = (Math.atan2(tip[1] - y, tip[0] - x) * 180) / Math.PI;
  /** @type {Point} */
  const apex = [(start[0] + 2 * x + tip[0]) / 4, (start[1] + 2 * y + tip[1]) / 4];
  return `<path class="bow" d="M${start}Q${x},${y} ${tip}"/>
    <path class="head" d="M2 0l-13-6v12z" transform="translate(${tip}) rotate(${angle})"/>
    ${pinned(apex, `<text class="number" y="5">${label}</text>`)}`;
}
