// Both languages are in the page, and the style sheet shows the one that `lang` names.
import { changed, isRevisited, remember, remembered } from "page/scripts/address.js";
import { all, onClick } from "page/scripts/dom.js";

const root = document.documentElement;

const CHOSEN = "tiltgraph-language";

/** A frame on another site may be denied it. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

export const language = () => root.lang;

/** @param {() => unknown} listener */
export const onLanguage = (listener) => document.addEventListener("language", listener);

/** @param {string} lang */
function speak(lang) {
  root.lang = lang;
  for (const tool of all("[data-tip-en]")) tool.title = tool.ariaLabel = tool.getAttribute(`data-tip-${lang}`) ?? "";
  for (const link of all("a[href]")) link.setAttribute("href", changed(link.getAttribute("href") ?? "", { lang }));
  document.dispatchEvent(new Event("language"));
}

function followAddress() {
  // A link's language holds when it is first followed. After that, the reader's choice does.
  const [linked, chosen] = [remembered().get("lang"), storage()?.getItem(CHOSEN)];
  const lang = (isRevisited() ? [chosen, linked] : [linked, chosen]).find((code) => code === "en" || code === "ko");
  speak(lang ?? (navigator.language.startsWith("ko") ? "ko" : root.lang));
  // The studio must first read the rest of the address.
  setTimeout(() => remember(lang && lang !== linked && lang === chosen ? { lang } : {}));
}

onClick("#language", () => {
  const lang = root.lang === "ko" ? "en" : "ko";
  storage()?.setItem(CHOSEN, lang);
  remember({ lang });
  speak(lang);
});
addEventListener("hashchange", followAddress);
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
followAddress();
