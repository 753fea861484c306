// Flowcharts, drawn by Mermaid itself at its default limits.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { boards, tiltgraph, withPage } from "./browser.js";

const mermaid = fileURLToPath(new URL("../node_modules/mermaid/dist/mermaid.min.js", import.meta.url));
const chart = (file, ...options) => tiltgraph(["graph", path.join(boards, file), "--format", "mermaid", ...options]);

/** The text of the drawing, and how many states it has. */
const drawn = (page, text) => page.evaluate(async (text) => {
  document.body.innerHTML = (await globalThis.mermaid.render("chart", text)).svg;
  return { text: document.body.textContent, states: document.querySelectorAll(".node[data-id^=s]").length };
}, text);

const withMermaid = (use) => withPage(async (page) => {
  await page.addScriptTag({ path: mermaid });
  await use(page);
});

test("Mermaid draws every state of each example, in every look", () => withMermaid(async (page) => {
  const looks = [[], ["--view", "full", "--ids"], ["--view", "layers", "--lang", "ko", "--theme", "dark"], ["--no-solution"]];
  for (const [index, file] of fs.readdirSync(boards).filter((file) => file !== "record.in").entries()) {
    const { states } = JSON.parse(tiltgraph(["stats", path.join(boards, file)]));
    assert.equal((await drawn(page, chart(file, ...looks[index % looks.length]))).states, states, file);
  }
}));

test("a graph past Mermaid's limits is cut, and says so", () => withMermaid(async (page) => {
  assert.match((await drawn(page, chart("record.in", "--view", "full"))).text, /Too\s*large\s*to\s*draw\s*whole/);
}));

test("a title stays text", () => withMermaid(async (page) => {
  const title = 'a: "b" <img src="x"> #1 %%{init: {}}%% --- \\n';
  const { text } = await drawn(page, chart("first-steps.in", "--title", title));
  assert.ok(text.includes(title), text);
  for (const title of ["n < 10 & m > 2", "*a* `b` $$c$$ fa:fa-car", "<*a* `b` $$c$$ fa:fa-car"]) {
    assert.ok((await drawn(page, chart("first-steps.in", "--title", title))).text.includes(title), title);
  }
}));
