// The Rust core, as the page sees it: ask, and await the answer.
import { html } from "page/scripts/dom.js";
import { unpack } from "page/scripts/unpack.js";

/** @typedef {{rows: string[], text: string, svg: string}} Board */

/** In milliseconds: how long work that is no longer wanted may hold up what is. */
const PATIENCE = 250;
const module = await WebAssembly.compile(await unpack("#engine").arrayBuffer());
const script = URL.createObjectURL(new Blob([html("#worker").textContent], { type: "text/javascript" }));

/** A refusal, by the name of the page's message for it. */
export class Trouble extends Error {
  /**
   * @param {string} words
   * @param {string} value
   */
  constructor(words, value) {
    super(value);
    this.words = words;
  }
}

/** One thread's worth. A slow request holds up only those put to the same engine. */
export class Engine {
  #worker = new Worker(script);
  /** @type {Promise<unknown>} */
  #running = Promise.resolve(true);
  #turns = 0;

  /**
   * @param {object} request as `Request` in `examples/studio/src/request.rs`
   * @param {ArrayBuffer} file the bytes that it is about
   * @returns {Promise<any>}
   */
  async ask(request, file = new ArrayBuffer(0)) {
    const { port1, port2 } = new MessageChannel();
    /** @type {Promise<MessageEvent<string>>} */
    const replied = new Promise((resolve) => (port1.onmessage = resolve));
    this.#running = replied;
    this.#worker.postMessage({ module, request: JSON.stringify(request), file }, [port2]);
    const reply = JSON.parse((await replied).data);
    port1.close();
    if ("trouble" in reply) throw new Trouble(reply.trouble, reply.value);
    return reply;
  }

  /** Stops what it is doing. Whoever awaits that is never answered. */
  abandon() {
    this.#worker.terminate();
    this.#worker = new Worker(script);
    this.#running = Promise.resolve(true);
  }

  /**
   * As `ask`, but a later request overtakes it, and then it gives nothing.
   * @param {object} request
   * @param {ArrayBuffer} [file]
   */
  async askLatest(request, file) {
    const turn = ++this.#turns;
    const isFree = await Promise.race([this.#running, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
    if (turn !== this.#turns) return undefined;
    if (!isFree) this.abandon();
    const reply = await this.ask(request, file);
    return turn === this.#turns ? reply : undefined;
  }
}
