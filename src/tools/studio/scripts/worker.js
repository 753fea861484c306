// Runs the engine off the page's thread. `examples/studio/src/lib.rs` is its other side.

/** @typedef {{memory: WebAssembly.Memory, mailbox: (length: number) => number, answer: () => number}} Exports */

addEventListener("message", async (/** @type {MessageEvent<{module: WebAssembly.Module, request: string, file: ArrayBuffer}>} */ event) => {
  const [{ module, request, file }, [port]] = [event.data, event.ports];
  try {
    // A new instance each time starts with little memory, whatever the last request took.
    const { exports } = await WebAssembly.instantiate(module, refusing(module));
    const { memory, mailbox, answer } = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    /** @type {(length: number) => Uint8Array} */
    const bytes = (length) => {
      // The call may move the memory, so it comes first.
      const start = mailbox(length) >>> 0;
      return new Uint8Array(memory.buffer, start, length);
    };
    const line = new TextEncoder().encode(`${request}\n`);
    const posted = bytes(line.length + file.byteLength);
    posted.set(line);
    posted.set(new Uint8Array(file), line.length);
    port.postMessage(new TextDecoder().decode(bytes(answer())));
  } catch (error) {
    port.postMessage(JSON.stringify({ trouble: "failed", value: String(error) }));
  }
});

/**
 * plotters links to browser functions for measuring text, which the core never calls.
 * @param {WebAssembly.Module} module
 */
function refusing(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      throw new Error(`the engine called ${name}`);
    };
  }
  return imports;
}
