// The ways to another board or a handout: pasted, dropped, chosen, or an example.
import { pairsIn } from "page/scripts/address.js";
import { element, html, input, onClick } from "page/scripts/dom.js";
import { Trouble } from "studio/scripts/engine.js";
import { dismiss, report } from "studio/scripts/notice.js";

/**
 * @typedef {object} Actions
 * @property {(bytes: ArrayBuffer, file: string) => Promise<void>} open
 * @property {(text: string, name?: string) => void} read for a text that is one board
 * @property {(pairs: URLSearchParams) => void} follow
 */

const MOST_BYTES = 5 * 2 ** 20;
/** What follows `#` in a link to a board, without the punctuation of a sentence that it ends. */
const LINK = /#((?:[\w.%+=;&#-]*[&;])?board=[\w.%+=;&#-]*\w|board=)/;
const box = element("#pasted", HTMLTextAreaElement);

/** @param {Actions} actions */
export function offerBoards({ open, read, follow }) {
  /** @type {(content: Blob, file?: string) => Promise<void>} */
  async function take(content, file = "") {
    if (content.size > MOST_BYTES) throw new Trouble("too-long", String(MOST_BYTES / 2 ** 20));
    await open(await content.arrayBuffer(), file);
  }

  /** A colleague is as likely to send a link as a board. A handout that has one is still a handout. @param {string} text */
  async function takeText(text) {
    const link = text.match(LINK)?.[1];
    dismiss();
    try {
      await take(new Blob([text]));
    } catch (error) {
      if (link && error instanceof Trouble && error.words === "no-board") follow(pairsIn(link));
      else report(error);
    }
  }

  /** @param {FileList} files */
  function takeFile(files) {
    dismiss();
    if (files.length > 1) report(new Trouble("several-files", String(files.length)));
    else if (files.length === 1) take(files[0], files[0].name).catch(report);
  }

  html("#paste").addEventListener("submit", (event) => {
    event.preventDefault();
    takeText(box.value);
  });
  onClick("[data-opens=open]", () => (box.value = ""));
  onClick("#choose-file", () => input("#file").click());
  input("#file").addEventListener("change", () => {
    takeFile(input("#file").files ?? new DataTransfer().files);
    // So that the same file can be chosen again, once it is corrected.
    input("#file").value = "";
  });
  onClick("[data-example]", (button) => read(button.getAttribute("value") ?? "", button.dataset.example));

  const isEmbed = () => document.body.classList.contains("embed");
  document.addEventListener("paste", (event) => {
    const { target, clipboardData: data } = event;
    const text = data?.getData("text") ?? "";
    if (!data || isEmbed() || isForField(target, text)) return;
    event.preventDefault();
    // A number that was being typed holds.
    if (target instanceof HTMLInputElement) target.blur();
    // Word also puts a picture of its text on the clipboard.
    if (text.trim()) takeText(text);
    else takeFile(data.files);
  });
  // A file that the page did not take would replace the page.
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const { target, dataTransfer: data } = event;
    if (!data || (target === box && data.files.length === 0)) return;
    event.preventDefault();
    if (isEmbed()) return;
    if (data.files.length > 0) takeFile(data.files);
    else takeText(data.getData("text"));
  });
}

/** @type {(target: EventTarget | null, text: string) => boolean} */
function isForField(target, text) {
  if (!(target instanceof Element) || !text.trim()) return false;
  return target.matches("input[type=number]") ? /^\d+$/.test(text.trim()) : target.closest("textarea, #share, #download") !== null;
}
