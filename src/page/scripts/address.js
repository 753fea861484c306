// What a page remembers, it keeps after the `#` of its address. So a link, a reload and Back restore it.

/** @typedef {Record<string, string | null>} Changes null takes a key out */

/** WebKit throws after 100 changes of the address in a short time, so a burst is held back. */
const [BURST, BURST_TIME, PAUSE] = [40, 30_000, 1000];
/** When the address was last changed, oldest first. @type {number[]} */
let writes = [];
/** What is waiting to be written. @type {string | undefined} */
let pending;

export const address = () => pending ?? location.href;

/** A link that was copied from the code of a page still has its `&` escaped. @param {string} fragment */
export const pairsIn = (fragment = "") => new URLSearchParams(fragment.replace(/&(amp;|#0?38;)+/g, "&"));

export const remembered = () => pairsIn(new URL(address()).hash.slice(1));

/** Whether the reader has been at this address before, and has come Back to it or reloaded it. */
export const isRevisited = () => history.state === "visited";

/**
 * @param {string} link
 * @param {Changes} changes
 */
export function changed(link, changes) {
  const [page, fragment] = link.split(/#(.*)/s);
  const pairs = pairsIn(fragment);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) pairs.delete(key);
    else pairs.set(key, value);
  }
  return `${page}#${pairs}`.replace(/#$/, "");
}

/** @param {Changes} changes */
export function remember(changes) {
  goTo(changed(address(), changes));
}

/**
 * In place of the current address.
 * @param {string} link
 */
export function goTo(link) {
  if (link === address() && isRevisited()) return;
  const isWaiting = pending !== undefined;
  pending = link;
  writes = writes.filter((time) => time > Date.now() - BURST_TIME);
  if (isWaiting) return;
  if (writes.length < BURST) write();
  else setTimeout(write, PAUSE);
}

function write() {
  if (pending === undefined) return;
  writes.push(Date.now());
  history.replaceState("visited", "", pending);
  pending = undefined;
}

// An address that the reader goes to replaces one that was waiting.
addEventListener("hashchange", () => (pending = undefined));
