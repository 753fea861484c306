// What is pasted, dropped or chosen in the studio, held against the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { addressOf, boards, download, out, settled, tilt, tiltgraph, visit } from "./browser.js";

tiltgraph(["studio", "-o", path.join(out, "studio.html")]);
const SMALL = "XXXXXX-XR..BX-X....X-X..O.X-XXXXXX";
const ONE_MOVE = "#####\n#BOR#\n#####\n";
const handout = path.join(boards, "../handout.md");

const studio = (fragment, use, options) => visit(`${addressOf("studio.html")}#${fragment}`, use, options);
const linked = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
const choose = (page, name, content) => page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(content) });
const shown = (page, board) => page.waitForURL((address) => address.hash.includes(`board=${board}`)).then(() => settled(page));

async function statuses(page) {
  await page.waitForSelector("#handout[open]");
  const found = await page.locator("#checked button").evaluateAll((rows) => rows.map((row) => row.className));
  await page.click("#close-handout");
  return found;
}

/** As Ctrl+V does, on whatever has the focus. */
const paste = (page, text) => page.evaluate((text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}, text);

test("a handout shows its wrong answer, and a click opens that board with its explanation", () => studio("limit=3&spoilers=0", async (page) => {
  await page.setInputFiles("#file", handout);
  await page.waitForSelector("#handout[open]");
  assert.match(await page.innerText("#checked .wrong"), /Wrong.*Board 2[^]*but the answer is/);
  assert.ok(await page.isVisible("#handout-chart .en .wide svg"));
  const said = await page.innerText("#checked .wrong .en .remark");
  assert.ok(spawnSync("tiltgraph", ["verify", handout], { encoding: "utf8" }).stdout.includes(said));
  await page.click("#checked .wrong");
  await settled(page);
  assert.equal(/the answer is (-?\d+)/.exec(said)[1], /-?\d+/.exec(await page.innerText("[data-part=answer]"))[0]);
  assert.ok(await page.isVisible("#lead .verdict"));
  await page.keyboard.press("Control+z");
  await page.waitForURL(/limit=3/);
  await page.click("#language");
  await page.click("[data-opens=handout]");
  assert.match(await page.innerText("#checked .wrong"), /틀림[^]*정답/);
}));

test("a board opens under the limit of its claim, and not at the second click of a double click", () => studio("", async (page) => {
  await paste(page, `# 15653\n\n${fs.readFileSync(path.join(boards, "exactly-11.in"), "utf8")}\nAnswer: 11\n`);
  await page.dispatchEvent("#checked .right", "click", { detail: 2 });
  await page.click("#checked .right");
  await page.waitForURL(/limit=none/);
}));

test("each text among the handouts of the tests gets the command's verdicts", () => studio("", async (page) => {
  const folder = path.join(boards, "../../tests/data/handouts");
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => /\.(md|html|csv|py|tex|ipynb)$/.test(file));
  let compared = 0;
  for (const file of files) {
    // Alone in a folder, so that the command sees no more than the page does.
    const alone = path.join(fs.mkdtempSync(path.join(out, "alone-")), path.basename(file));
    fs.copyFileSync(path.join(folder, file), alone);
    const report = spawnSync("tiltgraph", ["verify", "--json", path.basename(alone)], { cwd: path.dirname(alone), encoding: "utf8" }).stdout;
    const expected = report ? JSON.parse(report).claims.map((board) => board.status) : [];
    if (expected.length < 2) continue;
    await page.setInputFiles("#file", alone);
    assert.deepEqual(await statuses(page), expected, file);
    compared++;
  }
  assert.ok(compared >= 20, `only ${compared}`);
}));

test("a handout is the same pasted, dropped, or saved as Windows saves it", () => studio("", async (page) => {
  const text = `${ONE_MOVE}답: 1\n\n${ONE_MOVE}답: 2\n`.replaceAll("\n", "\r\n");
  const inCp949 = Buffer.from(text.replaceAll("답", "\xb4\xe4"), "latin1");
  for (const saved of [`\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le"), inCp949]) {
    await choose(page, "과제.txt", saved);
    assert.deepEqual(await statuses(page), ["right", "wrong"]);
  }
  await paste(page, `See ${addressOf("studio.html")}#board=${SMALL}\n\n${text}`);
  assert.deepEqual(await statuses(page), ["right", "wrong"]);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "week 7.md"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  assert.deepEqual(await statuses(page), ["right", "wrong"]);
}));

test("a handout's words stay text, and a long one lists every board", () => studio("", async (page) => {
  const name = "<img src=x onerror=alert(1)>.md";
  await choose(page, name, `${ONE_MOVE}Answer: 1\n\n`.repeat(250) + `${ONE_MOVE}2 <!-- tiltgraph:answer board=<b>bold -->\n`);
  await page.waitForSelector("#handout[open]");
  assert.equal(await page.innerText("#handout-name"), name);
  await page.click("#list-more");
  assert.ok((await page.locator("#checked li").count()) >= 251);
  await page.check("#only-faults");
  assert.match(await page.innerText("#checked"), /<b>bold/);
  assert.equal(await page.locator("#handout :is(img, b), #checked .right").count(), 0);
}));

test("what cannot be read says what to do, and leaves the board", () => studio(`board=${SMALL}`, async (page) => {
  const refusals = [["a.docx", "PK", /paste/], ["a.HWP", "x", /paste/], ["a.pdf", "%PDF", /paste/], ["a.bin", "a\0\0", /paste/],
    ["a.png", "x", /carries no board/], ["a.txt", "words", /No board/], ["a.md", " ".repeat(5 * 2 ** 20 + 1), /limit of 5 MB/]];
  for (const [name, content, words] of refusals) {
    await choose(page, name, content);
    assert.match(await page.waitForSelector("#notice p").then((notice) => notice.innerText()), words, name);
    await page.click("#dismiss");
  }
  assert.equal(linked(page, "board"), SMALL);
}));

test("our pictures open as their boards, the studio's own PNG too", () => studio(`board=${SMALL}`, async (page) => {
  await page.click("[data-opens=download]");
  const own = await download(page, '[data-file="board.svg"][data-png]');
  assert.match(await page.innerText("#download"), /Graphviz[^]*dot -Tsvg/);
  await choose(page, "why.svg", tiltgraph(["explain", "-o", "-"], ONE_MOVE));
  await shown(page, "XXXXX-XBORX-XXXXX");
  await choose(page, "own.png", own);
  await shown(page, SMALL);
  const width = await page.evaluate(async (bytes) => (await createImageBitmap(new Blob([Uint8Array.from(bytes)]))).width, [...own]);
  assert.ok(width > 0);
  fs.writeFileSync(path.join(out, "own.png"), own);
  assert.equal(tiltgraph(["solve", path.join(out, "own.png")]), tiltgraph(["solve"], SMALL.replaceAll("X", "#").replaceAll("-", "\n")));
}));

test("the Open box starts empty, and a board pasted after a limit opens under that limit", () => studio("", async (page) => {
  await page.click("[data-opens=open]");
  await page.fill("#pasted", ONE_MOVE);
  await page.click("#paste button");
  await shown(page, "XXXXX-XBORX");
  await page.click("[data-opens=open]");
  assert.equal(await page.inputValue("#pasted"), "");
  await page.click("#close-open");
  await page.fill("#limit", "12");
  assert.ok(await paste(page, "7"), "a number is left to the field");
  await paste(page, "3 5\n#####\n#ROB#\n#####\n");
  await shown(page, "XXXXX-XROBX");
  assert.deepEqual([await page.inputValue("#limit"), linked(page, "limit")], ["12", "12"]);
}));

test("Ctrl+Z undoes a new start, and a double click applies one wall", () => studio(`board=${SMALL}`, async (page) => {
  await tilt(page, "D");
  await page.click("#start-here");
  await settled(page);
  assert.notEqual(linked(page, "board"), SMALL);
  await page.keyboard.press("Control+z");
  await shown(page, SMALL);
  assert.equal(linked(page, "tilts"), "D");

  await page.goto(addressOf("studio.html"));
  await settled(page);
  const before = linked(page, "board");
  await page.dblclick("#twin button", { delay: 150 });
  await settled(page);
  assert.equal([...linked(page, "board")].filter((symbol, place) => symbol !== before[place]).length, 1);
}));

test("a link keeps its answer hidden however it was copied", () => studio(`board=${SMALL}&amp;spoilers=0`, async (page) => {
  assert.ok(await page.isVisible("#reveal") && !(await page.isVisible("#notice")));
  await page.click("[data-opens=share]");
  const [frame, link] = [await page.inputValue("#shared-iframe"), await page.inputValue("#shared-link")];
  await page.click("#close-share");
  for (const text of [frame, `Try this one: ${link}.`, `[오늘의 문제](${link})를 푸세요`]) {
    await paste(page, ONE_MOVE);
    await shown(page, "XXXXX-XBORX");
    await page.click("#reveal");
    await paste(page, text);
    await shown(page, SMALL);
    assert.ok(await page.isVisible("#reveal") && !(await page.isVisible("#notice")), text);
  }
}));

test("a long search for a board shows its time, and can be stopped", () => studio(`board=${SMALL}`, async (page) => {
  await page.click("[data-opens=open]");
  await page.fill("#wanted", "200");
  await page.click("#find");
  await page.waitForFunction(() => document.querySelector("#searched").value >= 1);
  await page.click("#stop");
  assert.ok(await page.isVisible("#find"));
  await page.fill("#wanted", "2");
  await page.click("#find");
  await page.waitForSelector("#lead >> text=2 moves");
}));

test("a Korean browser opens in Korean, unless the link says otherwise", async () => {
  for (const [fragment, lang] of [["", "ko"], ["lang=en", "en"]]) {
    await studio(fragment, async (page) => assert.equal(await page.getAttribute("html", "lang"), lang), { locale: "ko-KR" });
  }
});
