// The depths of a tree, in a strip that stays in view and keeps its size at any zoom.
/** @import {Camera} from "page/scripts/camera.js" */
/** @import {Study} from "page/scripts/types.js" */
import { html } from "page/scripts/dom.js";

/** The y of the line that a tree has under its own ruler, which shows only in print. */
const RULE = 42;
const ruler = html("#ruler");

/**
 * @param {number[]} columns the x of each depth
 * @param {number | null} limit
 * @param {Study["words"]} words
 * @param {Camera} camera
 */
export function drawRuler(columns, limit, words, camera) {
  ruler.hidden = columns.length === 0;
  if (ruler.hidden) return;
  const { height, width } = ruler.getBoundingClientRect();
  ruler.style.top = `${Math.max(0, camera.inPane([0, RULE])[1] - height)}px`;

  const isLimitShown = limit !== null && limit + 1 < columns.length;
  const labels = columns.map((x, depth) => ({ x, text: String(depth), kind: "" }));
  labels[0].text = `${words.depth} 0`;
  // The limit is set first, so that it keeps its place where labels crowd.
  if (isLimitShown) labels.unshift({ x: columns[limit], text: words.limit, kind: "limit" });

  /** @type {[number, number][]} */
  const taken = [];
  const [first, last] = [0, width].map((edge) => camera.view.x + (edge - width / 2) / camera.view.scale);
  const [origin] = camera.inPane([0, 0]);
  ruler.replaceChildren();
  for (const { x, text, kind } of labels.filter(({ x }) => x >= first && x <= last)) {
    const reach = (text.length + 0.6) * height * 0.19;
    const middle = Math.max(origin + x * camera.view.scale, reach);
    if (taken.some(([left, right]) => middle + reach > left && middle - reach < right)) continue;
    taken.push([middle - reach, middle + reach]);
    const label = Object.assign(document.createElement("span"), { textContent: text, className: kind });
    label.style.left = `${middle}px`;
    ruler.append(label);
  }
}
