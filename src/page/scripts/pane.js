// The pane that shows the state graph.
/** @import {Play} from "page/scripts/play.js" */
/** @import {Picture, Point, Step, Study} from "page/scripts/types.js" */
import { Camera, ZOOM_STEP } from "page/scripts/camera.js";
import { element, html, onClick } from "page/scripts/dom.js";
import { playMarks, searchMarks, winReached } from "page/scripts/marks.js";
import { drawRuler } from "page/scripts/ruler.js";

/** @typedef {[Element, number]} Part a part of a picture, and the id of its state */

/** A picture made for a pane may meet one that is a few pixels smaller. */
const SLACK = 0.97;
/** In pixels: the page's type on a small screen. Pictures grow with it on a large one. */
const USUAL_TYPE = 15;
/** In pixels. */
const DOT_IN_SEARCH = 22;
/** A browser is slow to restyle more states than this, so a larger picture fades as a whole, under a tracing of the search. */
const MOST_FADED = 1500;
/** From the richest to the one that holds the most. */
export const VIEWS = ["tree", "layers", "map"];
const svg = element("#viewport", SVGSVGElement);
const legend = html("#legend");

/** @param {Picture} picture */
const isCrowded = ({ centres }) => Object.keys(centres).length > MOST_FADED;

const magnification = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TYPE;

export class Pane {
  /** @type {{picture: Picture, study: Study, play: Play, parts: Part[]} | undefined} */
  #shown;

  /**
   * @param {(id: number) => void} onState
   * @param {(moves: number) => void} onRoute a callout or the win, after so many moves of the solution
   */
  constructor(onState, onRoute) {
    this.camera = new Camera(svg, {
      onClick: (target) => {
        const id = target.closest("[data-id]")?.getAttribute("data-id");
        const moves = target.closest("[data-route]")?.getAttribute("data-route");
        if (id) onState(Number(id));
        else if (moves) onRoute(Number(moves));
      },
      onMove: () => this.#onMove(),
    });
    addEventListener("resize", () => legend.style.removeProperty("min-height"));
    onClick("#zoom-in", () => this.camera.zoom(ZOOM_STEP));
    onClick("#zoom-out", () => this.camera.zoom(1 / ZOOM_STEP));
    onClick("#fit", () => this.camera.fit());
    onClick("#locate", () => this.locate());
  }

  /**
   * The size for which pictures should be made.
   * @returns {Point}
   */
  get room() {
    const { width, height } = this.camera.box;
    return [Math.floor(width / magnification()), Math.floor(height / magnification())];
  }

  /**
   * @param {Study} study
   * @param {string} view as `graph --view`
   * @param {Play} play
   */
  show(study, view, play) {
    const picture = this.#choose(study.pictures, view);
    // Opening the search resizes the pane, and a large picture is slow to set again.
    const parts = this.#shown?.picture === picture ? this.#shown.parts : set(picture);
    this.#shown = { picture, study, play, parts };
    svg.classList.toggle("crowded", isCrowded(picture));
    legend.innerHTML = picture.legend;
    // A legend that shrank again would give back the room for the picture before, and so on for ever.
    legend.style.minHeight = `${legend.offsetHeight}px`;
    for (const view of VIEWS) html(`#show-${view}`).ariaPressed = String(picture.view === view);
    svg.ariaLabel = html("#graph h2").innerText;
    this.camera.size = picture.size;
    this.camera.fit(picture.view !== "tree" || this.#fits(picture) ? 0 : this.#legible);
  }

  markPlay() {
    if (!this.#shown) return;
    const { picture, study, play } = this.#shown;
    element("#play-marks", SVGGElement).innerHTML = playMarks(picture, play, study.words);
    this.camera.anchor = this.#current;
  }

  followPlay() {
    if (this.#current) this.camera.follow(this.#current);
  }

  /** Goes back to the current state, near enough to read it. */
  locate() {
    this.camera.isZoomed &&= this.camera.view.scale >= this.#legible;
    if (this.#current) this.camera.frame([this.#current], 1, Math.max(this.camera.view.scale, this.#legible));
    this.camera.anchor = this.#current;
  }

  /**
   * Fades what the search has not reached, and brings its newest states into view.
   * @param {Step | undefined} step
   */
  markSearch(step) {
    if (!this.#shown) return;
    const { picture, play, parts } = this.#shown;
    const wasSearching = svg.classList.contains("searching");
    svg.classList.toggle("searching", step !== undefined);
    if (!step && !wasSearching) return;
    if (step) this.#frameNewest(picture, step);
    else if (picture.view !== "tree") this.camera.fit();
    else this.locate();
    const pixel = magnification() / this.camera.view.scale;
    element("#search-marks", SVGGElement).innerHTML = step ? searchMarks(picture, play.game, step, pixel, picture.view === "map" || isCrowded(picture)) : "";
    const { known = Infinity, visited = Infinity } = step ?? {};
    for (const [part, id] of parts) part.classList.toggle("unreached", id >= known);
    for (const part of svg.querySelectorAll(".win")) part.classList.toggle("unreached", (picture.win?.[0] ?? 0) >= visited);
  }

  /** @type {(picture: Picture, step: Step) => void} */
  #frameNewest({ centres, nodeSize, view, win }, { firstTilted, visited, firstNew, known, hasWon }) {
    const found = Array.from({ length: known - firstNew }, (_, place) => firstNew + place);
    const tilted = visited - firstTilted === 1 ? [firstTilted] : [];
    const points = [...found, ...tilted].map((id) => centres[id]).filter((centre) => centre !== undefined);
    if (win && hasWon && win[0] >= firstTilted) points.push(win[1]);
    if (points.length === 0) return;
    if (view === "layers" && !this.camera.isZoomed) return;
    // A map's dots stand too close to be numbered, until they are enlarged.
    const enlargement = view === "map" ? Math.min(Math.max(DOT_IN_SEARCH / nodeSize[0], 1), 3) : 1;
    this.camera.frame(points, Math.max(nodeSize[1], 20), this.#legible * enlargement);
    this.camera.anchor = points[0];
  }

  /** @returns {Point | undefined} */
  get #current() {
    if (!this.#shown) return undefined;
    const { picture, play } = this.#shown;
    return winReached(picture, play) ?? picture.centres[play.latest.id];
  }

  get #legible() {
    return (this.#shown?.picture.legible ?? 1) * magnification();
  }

  /** @param {Picture} picture */
  #fits({ size, legible }) {
    return this.camera.fitting(size) >= SLACK * legible;
  }

  /**
   * The largest picture that can be read whole, in the order of the views. Else the smallest.
   * @param {Picture[]} pictures
   * @param {string} view
   */
  #choose(pictures, view) {
    const bySize = [...pictures].sort((one, other) => other.size[0] - one.size[0]);
    const ofView = (/** @type {string} */ kind) => bySize.filter((picture) => picture.view === kind);
    const wanted = view === "auto" ? VIEWS.flatMap(ofView).filter((picture) => picture.isPreferred) : ofView(VIEWS.includes(view) ? view : "tree");
    return wanted.find((picture) => this.#fits(picture)) ?? wanted.at(-1) ?? pictures[0];
  }

  #onMove() {
    if (!this.#shown) return;
    const { picture, study, play } = this.#shown;
    const pixel = String(magnification() / this.camera.view.scale);
    for (const marks of ["#search-marks", "#play-marks"]) element(marks, SVGGElement).style.setProperty("--pixel", pixel);
    drawRuler(picture.columns, play.game.limit, study.words, this.camera);
  }
}

/**
 * Puts the picture in the pane, and gives its parts that wait for a state to be reached.
 * @type {(picture: Picture) => Part[]}
 */
function set(picture) {
  element("#picture", SVGGElement).innerHTML = picture.shapes;
  // These wait for the end of the search. A map's moves are a few long paths, which can only fade as a whole.
  const wholes = svg.querySelectorAll(isCrowded(picture) ? "#picture > g" : ".map > :not(:has([data-id]))");
  const ofStates = isCrowded(picture) ? [] : svg.querySelectorAll("[data-id], [data-to]");
  return [...wholes, ...ofStates].map((part) => [part, Number(part.getAttribute("data-id") ?? part.getAttribute("data-to") ?? Number.MAX_VALUE)]);
}
