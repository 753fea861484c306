// Tells the reader what went wrong: in the open dialog, or over the page.
import { all, html, message, onClick } from "page/scripts/dom.js";
import { Trouble } from "studio/scripts/engine.js";

/**
 * The first line of `value` goes into the message. Any others pinpoint the fault, and keep their spaces.
 * @param {string} words
 * @param {string} value
 * @param {...string} more further values of the message
 */
export function tell(words, value, ...more) {
  const [first, ...pinpoint] = value.split("\n");
  const paragraph = document.createElement("p");
  paragraph.append(...message(words, first, ...more));
  const inDialog = document.querySelector("dialog[open] .trouble");
  const place = inDialog ?? html("#notice-words");
  place.append(paragraph);
  if (pinpoint.length > 0) place.append(Object.assign(document.createElement("pre"), { textContent: pinpoint.join("\n") }));
  if (inDialog) inDialog.parentElement?.scrollTo(0, 0);
  else html("#notice").hidden = false;
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Trouble) tell(error.words, error.message);
  else tell("failed", String(error));
}

/**
 * Whether a number field holds what it may. If not, the reader is told, and it gets its old value back.
 * @param {HTMLInputElement} field
 * @param {string} before
 */
export function accepts(field, before) {
  dismiss();
  if (field.checkValidity()) return true;
  tell("out-of-range", field.value || "?", field.min, field.max);
  field.value = before;
  return false;
}

export function dismiss() {
  html("#notice").hidden = true;
  for (const place of all("#notice-words, .trouble")) place.replaceChildren();
}

onClick("#dismiss", dismiss);
