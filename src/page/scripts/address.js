// What a page remembers, it keeps after the `#` of its address. So a link, a reload and Back restore it.

/** @typedef {Record<string, string | null>} Changes null takes a key out */

export const remembered = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {string} address
 * @param {Changes} changes
 */
export function changed(address, changes) {
  const [page, fragment] = address.split(/#(.*)/s);
  const pairs = new URLSearchParams(fragment);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) pairs.delete(key);
    else pairs.set(key, value);
  }
  return `${page}#${pairs}`.replace(/#$/, "");
}

/** @param {Changes} changes */
export function remember(changes) {
  const address = changed(location.href, changes);
  if (address !== location.href) history.replaceState(null, "", address);
}
