// Lessons and their index, used as a class would.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addressOf, boards, download, inSight, out, phone, settled, smallestText, standing, tilt, tiltgraph, visit, withPage } from "./browser.js";

const hostile = "<img src=x onerror=alert(1)> & #1";
fs.copyFileSync(path.join(boards, "first-steps.in"), path.join(out, `${hostile}.in`));
tiltgraph(["analyze", boards, path.join(out, `${hostile}.in`), "--out-dir", out]);

const lesson = (name, use, options) => visit(addressOf(`${name}/index.html`), use, options);
const stats = (name) => JSON.parse(fs.readFileSync(path.join(out, name, "stats.json")));

for (const [name, ending, flag] of [["exactly-10", "won", /WIN/], ["exactly-11", "won-late", /−1/], ["record", "won-late", /−1/]]) {
  test(`the arrow keys play ${name} to a win, which the graph shows`, () => lesson(name, async (page) => {
    const { solution } = stats(name);
    for (const [step, letter] of [...solution].entries()) {
      assert.equal(await page.textContent("#needed"), String(solution.length - step));
      await tilt(page, letter);
    }
    assert.equal(await standing(page), ending);
    assert.match(await page.textContent(".flag"), flag);
    assert.ok(await inSight(page, ".flag"));
    assert.equal((await page.innerText("#standing")).includes("−1"), ending === "won-late");
  }));
}

for (const [width, height] of [[1280, 720], [1920, 1080]]) {
  test(`at ${width}x${height} the first screen tells the whole story, legibly`, async () => {
    for (const file of fs.readdirSync(boards)) {
      await lesson(path.parse(file).name, async (page) => {
        assert.ok(await inSight(page, "[data-part=answer], #lead p, #board, #legend, #picture [data-id]"), file);
        assert.ok((await smallestText(page, "#stage")) >= 11.9, file);
        if (file === "exactly-11.in") assert.ok(await inSight(page, "#picture .win, #ruler .limit"));
      }, { viewport: { width, height } });
    }
  });
}

test("hints and buttons lead to a win, and undo and reset go back", () => lesson("first-steps", async (page) => {
  for (const letter of stats("first-steps").solution) {
    await page.click("#hint");
    assert.ok((await page.innerText("#remark")).endsWith(letter));
    await page.click(`[data-tilt=${letter}]`);
  }
  assert.equal(await standing(page), "won");
  await page.click("#undo");
  assert.equal(await page.textContent("#needed"), "1");
  await page.click("#reset");
  assert.equal(await page.textContent("#letters"), "");
}));

test("on a graph shown in part, every hint can be played", async () => {
  const board = tiltgraph(["generate", "--size", "40x40", "--states", "21000..60000", "--seed", "3"]);
  fs.writeFileSync(path.join(out, "large.in"), board);
  tiltgraph(["analyze", path.join(out, "large.in"), "--out-dir", path.join(out, "large")]);
  await lesson("large/large", async (page) => {
    await page.click("#show-tree");
    assert.match(await page.innerText("#legend"), /Too large/);
    await page.locator("#picture [data-id]").nth(400).dispatchEvent("click");
    for (let needed = Number(await page.textContent("#needed")); needed > 0; needed--) {
      await page.keyboard.press("h");
      await tilt(page, (await page.innerText("#remark")).at(-1));
    }
    assert.match(await standing(page), /won/);
  });
});

test("on a phone, board and graph are in view together, and a swipe can lose", () => lesson("blue-follows-red", async (page) => {
  assert.ok(await inSight(page, "#board, #pane"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.dragAndDrop("#board", "#board", { sourcePosition: { x: 20, y: 40 }, targetPosition: { x: 140, y: 45 } });
  assert.equal(await standing(page), "lost");
  assert.match(await page.textContent(".flag"), /blue falls/);
  await page.locator("#chart").scrollIntoViewIfNeeded();
  assert.ok(await inSight(page, "#chart svg:visible"));
  assert.ok((await smallestText(page, "#chart")) >= 11.9);
}, phone));

test("a dead state stays in the status line, whatever else is said", () => lesson("first-steps", async (page) => {
  await page.click('#picture [data-id="7"]');
  assert.equal(await page.textContent("#letters"), "LUR");
  await tilt(page, "R");
  assert.match(await page.innerText("#status"), /No win is possible[^]*Nothing moves/);
}));

test("the stepper sets off each layer, in view, and the queue state by state", () => lesson("record", async (page) => {
  const { states_by_depth: layers } = stats("record");
  await page.click("#show-tree");
  await page.click("#search");
  await page.check("#whole-search");
  for (const [depth, states] of layers.slice(0, 20).entries()) {
    assert.equal(await page.locator("#search-marks .found").count(), states);
    assert.ok(await inSight(page, "#search-marks .found"), `depth ${depth}`);
    await page.click("#step-on");
  }
  await page.click("#by-state");
  await page.fill("#progress", "1");
  assert.equal(await page.locator("#picture [data-id]:not(.unreached)").count(), 1 + layers[1]);
  assert.equal(await page.locator("#queue span").count(), layers[1]);
  for (const control of ["#progress", "#by-state"]) {
    await page.focus(control);
    await tilt(page, "L");
    assert.equal(await page.textContent("#letters"), "");
  }
}));

test("a large tree keeps its ruler and its current state in view", () => lesson("record", async (page) => {
  await page.click("#show-tree");
  await tilt(page, stats("record").solution.slice(0, 30));
  await page.click("#fit");
  for (let times = 0; times < 9; times++) await page.click("#zoom-in");
  assert.ok(await inSight(page, "#play-marks .current, #ruler"));
  await page.dragAndDrop("#pane", "#pane", { sourcePosition: { x: 850, y: 300 }, targetPosition: { x: 20, y: 40 } });
  assert.ok(!(await inSight(page, "#play-marks .current")));
  await page.click("#locate");
  assert.ok(await inSight(page, "#play-marks .current"));
  assert.match(await page.innerText("#ruler"), /\b30\b/);

  await page.click("#reset");
  await page.click('#picture [data-id="3"]');
  const letters = await page.textContent("#letters");
  await page.click("#reset");
  await page.dblclick('#picture [data-id="3"]');
  assert.equal(await page.textContent("#letters"), letters);
}));

test("the wheel scrolls past the graph, and arrows leave a board that is out of sight", () => lesson("exactly-11", async (page) => {
  await page.hover("#pane");
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY >= 299);
  await tilt(page, "D");
  assert.equal(await page.textContent("#letters"), "");
}));

test("printing after play shows the start, and a picture made for paper", () => lesson("exactly-11", async (page) => {
  const red = () => page.locator("#board .red").evaluate((marble) => getComputedStyle(marble).translate);
  const start = await red();
  await tilt(page, "L");
  await page.click("#search");
  await page.waitForTimeout(300);
  assert.notEqual(await red(), start);
  await page.emulateMedia({ media: "print" });
  assert.equal(await red(), start);
  assert.deepEqual([await page.isVisible("#printed svg"), await page.isVisible("#pane")], [true, false]);
}));

test("Korean reaches downloads and tooltips, and outlives reloads and links", () => lesson("exactly-11", async (page) => {
  assert.deepEqual(await download(page, '[data-file="graph.dot"]'), fs.readFileSync(path.join(out, "exactly-11/graph.dot")));
  await page.click("#language");
  await page.reload();
  await settled(page);
  assert.match(await page.innerText("#why"), /브레이크가 되어야/);
  assert.match(await page.textContent("#walls .badges title"), /변경/);
  assert.equal(await page.getAttribute("#zoom-in", "title"), "확대");
  const korean = tiltgraph(["graph", path.join(boards, "exactly-11.in"), "--format", "svg", "--lang", "ko"]);
  assert.equal(String(await download(page, '[data-file="graph.svg"]:not([data-png])')), korean);
  assert.equal((await download(page, '[data-file="graph.svg"][data-png]')).toString("latin1", 1, 4), "PNG");
  await page.click("#index");
  await page.click("text=record");
  await page.click("#studio");
  await page.waitForSelector("#worker", { state: "attached" });
  await settled(page);
  assert.match(await page.innerText("#lead"), /104번/);
}));

test("the map follows play, and a click on it loads a state", () => lesson("first-steps", async (page) => {
  await page.click("#show-map");
  await page.click('#picture .map [data-id="7"]');
  assert.equal(await page.textContent("#letters"), "LUR");
  const [state, ring] = await Promise.all(['#picture [data-id="7"]', "#play-marks .current"].map((part) => page.locator(part).boundingBox()));
  assert.ok(Math.hypot(state.x - ring.x, state.y - ring.y) < 25);
}));

test("the index opens on boards, keeps its order on Back, and a name stays text", () => visit(addressOf("index.html"), async (page) => {
  assert.ok(await inSight(page, "tbody tr:first-child .board"));
  await page.click("th:nth-child(6)");
  await page.click("th:nth-child(6)");
  await page.getByText(hostile).click();
  await page.waitForSelector("#play");
  assert.equal(await page.textContent("h1"), hostile);
  await page.goBack();
  await settled(page);
  assert.equal(await page.innerText("tbody tr:first-child a span"), "record");
}));

test("the index filters by verdict and by reason", () => visit(addressOf("index.html"), async (page) => {
  const shown = () => page.locator("tbody tr:visible a span").allInnerTexts();
  await page.check("[name=verdict][value=over_limit]");
  assert.deepEqual(await shown(), ["blue-in-the-way", "exactly-11", "one-wall-away", "record"]);
  await page.check("[name=why][value=obstacle]");
  assert.deepEqual(await shown(), ["blue-in-the-way"]);
}));

test("the layers follow play and the search, and a click on a dot loads its state", () => lesson("exactly-11", async (page) => {
  await page.click("#show-layers");
  assert.match(await page.textContent("#picture"), /limit 10[^]*no win in 10 moves or fewer/);
  await page.click('#picture [data-id="1"]');
  assert.equal(await page.textContent("#made"), "1 / 10");
  await page.click("#search");
  assert.equal(await page.locator("#picture [data-id]:not(.unreached)").count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#picture [data-id]:not(.unreached)").count(), 3);
}));

test("a click on a leg plays it, and a tilt takes over", () => lesson("exactly-11", async (page) => {
  const { solution, explanation: { legs } } = stats("exactly-11");
  assert.equal(await page.locator("#legs button").count(), legs.length);
  await page.click("#legs button:last-child");
  assert.equal(await page.textContent("#letters"), solution.slice(0, legs.at(-1).from - 1));
  await page.waitForSelector('[data-standing="won-late"]');
  await page.click("#legs button:first-child");
  await tilt(page, "L");
  await page.waitForTimeout(900);
  assert.equal(await page.textContent("#letters"), "L");
}));

for (const [name, ending] of [["exactly-10", /Move 10 wins/], ["exactly-11", /limit of 10.*-1/], ["cannot-line-up", /queue is empty/]]) {
  test(`the search of ${name} ends as its trace does, and reads from the back of the room`, () => lesson(name, async (page) => {
    await page.click("#search");
    await page.check("#by-state");
    const rows = tiltgraph(["trace", path.join(boards, `${name}.in`), "--format", "csv"]).trim().split("\n");
    assert.equal(await page.getAttribute("#progress", "max"), String(rows.length - 1));
    await page.fill("#progress", String(rows.length - 1));
    await settled(page);
    assert.match(await page.innerText("#search-end"), ending);
    assert.ok(await inSight(page, "#stepper, #pane, #queue, #controls"));
    assert.ok((await smallestText(page, "#stepper [role=status]")) >= 19);
  }, { viewport: { width: 1280, height: 600 } }));
}

test("a step keeps the reader's zoom, and no number lies under the ruler", () => lesson("exactly-11", async (page) => {
  const width = async () => (await page.getAttribute("#viewport", "viewBox")).split(" ")[2];
  await page.click("#search");
  await settled(page);
  await page.click("#step-on");
  const ruler = await page.locator("#ruler").boundingBox();
  for (const number of await page.locator("#search-marks .number").all()) assert.ok((await number.boundingBox()).y >= ruler.y + ruler.height);
  await page.click("#zoom-in");
  const zoomed = await width();
  await page.click("#step-on");
  assert.equal(await width(), zoomed);
  assert.ok(await inSight(page, "#queue svg"));
}));

test("after a pan, zooming stays where the reader is", () => lesson("record", async (page) => {
  const middle = async () => (await page.getAttribute("#viewport", "viewBox")).split(" ").map(Number).reduce((sum, part, place) => sum + [part, 0, part / 2, 0][place], 0);
  await page.click("#show-tree");
  for (let times = 0; times < 3; times++) await page.dragAndDrop("#pane", "#pane", { sourcePosition: { x: 850, y: 200 }, targetPosition: { x: 20, y: 200 } });
  const before = await middle();
  await page.click("#zoom-in");
  assert.ok(Math.abs((await middle()) - before) < 1);
}));

test("the win and a called-out board play the solution that far, and a reload keeps it", () => lesson("exactly-11", async (page) => {
  await page.click('#picture [data-route="11"]');
  assert.equal(await standing(page), "won-late");
  await page.click("#show-layers");
  await page.click('#picture [data-route="8"] use >> nth=0');
  await page.reload();
  await settled(page);
  assert.equal(await page.textContent("#letters"), stats("exactly-11").solution.slice(0, 8));
}));

test("Back keeps the language that was chosen since", () => visit(addressOf("index.html"), async (page) => {
  await page.click("text=exactly-11");
  await page.click("#language");
  await page.goBack();
  await page.waitForSelector("html[lang=ko]");
}));

test("a browser that is too old gets a message", () => withPage(async (page) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(addressOf("exactly-11/index.html"));
  assert.match(await page.innerText("#too-old"), /too old/);
  assert.ok(await page.isVisible("#too-old"));
}));

test("the arrow keys go on stepping after a click on a button or a box, in the words of the frames", () => lesson("exactly-11", async (page) => {
  await page.click("#search");
  await page.click("#step-on");
  await tilt(page, "R".repeat(12));
  await page.check("#whole-search");
  await tilt(page, "R");
  assert.match(await page.innerText("#search-step"), /^Move 11 tries/);
  assert.match(await page.innerText("#search-end"), /move 11, past the limit/);
  await tilt(page, "L");
  assert.equal(await page.textContent("#letters"), "");
  const frame = tiltgraph(["trace", path.join(boards, "exactly-11.in"), "--format", "svg", "--fit", "1920x1080"]);
  assert.ok(frame.includes(await page.innerText("#search-step")));
}));

test("on a phone a leg brings the board into sight, and an upright swipe pans a graph that is zoomed", () => lesson("exactly-11", async (page) => {
  const touchAction = () => page.locator("#viewport").evaluate((svg) => getComputedStyle(svg).touchAction);
  await page.click("#fit");
  assert.equal(await touchAction(), "pan-y");
  await page.click("#zoom-in", { clickCount: 3 });
  assert.equal(await touchAction(), "none");
  await page.locator("#legs").evaluate((legs) => legs.scrollIntoView({ block: "center" }));
  assert.ok(!(await inSight(page, "#board")));
  await page.click("#legs button");
  assert.ok(await inSight(page, "#board"));
}, phone));

test("the rings of a search keep apart", () => lesson("record", async (page) => {
  await page.click("#show-layers");
  await page.click("#search");
  await page.check("#whole-search");
  for (let step = 0; step < 30; step++) {
    await tilt(page, "R");
    const rings = await page.locator("#search-marks rect:not(.seen)").evaluateAll((rings) => rings.map((ring) => {
      const { x, y, width, height } = ring.getBBox();
      return { x: x + width / 2, y: y + height / 2, reach: (width + parseFloat(ring.style.getPropertyValue("--thickest"))) / 2 };
    }));
    for (const [place, one] of rings.entries()) {
      for (const other of rings.slice(0, place)) assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > one.reach + other.reach);
    }
  }
}));
