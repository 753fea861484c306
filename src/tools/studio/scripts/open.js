// The ways to another board: pasted, found by its length, or an example.
import { element, html, input, onClick } from "page/scripts/dom.js";

/**
 * @typedef {object} Actions
 * @property {(text: string, name?: string) => void} read
 * @property {(pairs: URLSearchParams) => void} follow
 * @property {(moves: number) => Promise<void>} generate
 * @property {() => void} stopGenerating
 */

/** @param {Actions} actions */
export function offerBoards({ read, follow, generate, stopGenerating }) {
  /** A colleague is as likely to send a link as a board. @param {string} text */
  function take(text) {
    const fragment = text.trim().match(/^\S*#(\S*\bboard=\S+)$/)?.[1];
    if (fragment) follow(new URLSearchParams(fragment));
    else read(text);
  }

  /** @param {boolean} isSearching */
  function showSearch(isSearching) {
    element("#generate button", HTMLButtonElement).disabled = isSearching;
    html("#searching").hidden = !isSearching;
  }

  /** @type {(form: string, action: () => unknown) => void} */
  const onSubmit = (form, action) => {
    html(form).addEventListener("submit", (event) => {
      event.preventDefault();
      action();
    });
  };
  onSubmit("#paste", () => take(element("#pasted", HTMLTextAreaElement).value));
  onSubmit("#generate", async () => {
    showSearch(true);
    await generate(input("#wanted").valueAsNumber);
    showSearch(false);
  });
  // A board that is found late must not replace one that was chosen since.
  html("#open").addEventListener("close", () => {
    if (!html("#searching").hidden) stopGenerating();
    showSearch(false);
  });
  onClick("[data-example]", (button) => read(button.getAttribute("value") ?? "", button.dataset.example));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isForField = event.target instanceof Element && event.target.closest("textarea, input[type=number], dialog:not(#open)");
    if (text && !isForField && !document.body.classList.contains("embed")) take(text);
  });
}
