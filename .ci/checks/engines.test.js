// A lesson and the studio in Firefox and in WebKit, which is Safari's engine.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { addressOf, boards, onPath, out, tiltgraph } from "./browser.js";

tiltgraph(["analyze", path.join(boards, "exactly-11.in"), "--out-dir", out]);

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr") });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  return { open: (address) => page.goto(address), run: (script) => page.evaluate(script), close: () => browser.close() };
}

/** By WebDriver, which needs no library for the three commands used here. */
async function webkit() {
  const port = 20000 + (process.pid % 10000);
  // WebKit's own sandbox cannot start inside a container, and it opens only our pages.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const send = async (route, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${route}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert.ok(reply.ok, value?.message);
    return value;
  };
  const close = () => process.kill(-driver.pid);
  for (let tries = 0; tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)); tries++) await pause(100);
  const { sessionId } = await send("", { capabilities: {} }).catch((error) => {
    close();
    throw error;
  });
  const run = (script) => send(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] });
  return { open: (url) => send(`/${sessionId}/url`, { url }), run, close };
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays a lesson and edits in the studio, however quickly`, async () => {
    const { open, run, close } = await launch();
    const until = async (condition) => {
      for (let tries = 0; !(await run(`Boolean(${condition})`)); tries++) {
        assert.ok(tries < 300, condition);
        await pause(100);
      }
    };
    const reads = (selector, text) => until(`document.querySelector("${selector}").textContent.includes("${text}")`);
    const click = (selector, times = 1) => run(`Array.from({ length: ${times} }, () => document.querySelector("${selector}").click()).length`);
    try {
      await open(`${addressOf("exactly-11/index.html")}#tilts=DR`);
      await reads("#letters", "DR");
      await click("[data-tilt=D]");
      await reads("#letters", "DRD");
      assert.equal(await run(`getComputedStyle(document.querySelector("#viewport")).webkitUserSelect`), "none");

      await open(addressOf("studio.html"));
      await reads("#lead", "11 moves");
      await click("#rotate", 160);
      await click("#clear");
      await until(`location.hash.endsWith("X.....X-XXXXXXX") && !document.querySelector(".stale")`);
      await reads("#lead", "No sequence of tilts wins");
      assert.equal(await run(`document.querySelector("#notice").hidden`), true);
    } finally {
      await close();
    }
  });
}
