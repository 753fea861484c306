// Finding and filling the page's elements.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {{new (): T}} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @type {(selector: string) => HTMLElement} */
export const html = (selector) => element(selector, HTMLElement);

/** @type {(selector: string) => HTMLInputElement} */
export const input = (selector) => element(selector, HTMLInputElement);

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);

/** @type {(selector: string, text: string | number) => void} */
export const write = (selector, text) => html(selector).replaceChildren(String(text));

/** @type {(selector: string, action: (clicked: HTMLElement) => unknown) => void} */
export const onClick = (selector, action) => {
  for (const button of all(selector)) button.addEventListener("click", () => action(button));
};

/**
 * One of the page's messages, in both languages. The values stand for its `{}` or `{0}`, `{1}` and
 * so on, and are never markup.
 * @param {string} name
 * @param {...(string | number)} values
 * @returns {Element[]}
 */
export function message(name, ...values) {
  const { content } = element(`template[data-words="${name}"]`, HTMLTemplateElement);
  const languages = [...document.importNode(content, true).children];
  for (const words of languages) words.textContent = words.textContent.replace(/\{(\d?)\}/g, (_, place) => String(values[Number(place)] ?? ""));
  return languages;
}

/** @param {Element} part */
export function isInSight(part) {
  const { top, bottom, height } = part.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) > 0.6 * height;
}

/**
 * Whether a key is meant for a field or a dialog, and not for the page.
 * @param {KeyboardEvent} event
 */
export function isTyped({ target, key }) {
  const fields = key.startsWith("Arrow") ? "input:not([type=checkbox])" : "input[type=number]";
  return target instanceof Element && target.closest(`dialog, textarea, ${fields}`) !== null;
}
