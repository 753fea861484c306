// Both languages are in the page, and the style sheet shows the one that `lang` names.
import { changed, remember, remembered } from "page/scripts/address.js";
import { all, onClick } from "page/scripts/dom.js";

const root = document.documentElement;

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
  const lang = remembered().get("lang");
  speak(lang === "en" || lang === "ko" ? lang : root.lang);
}

onClick("#language", () => {
  const lang = root.lang === "ko" ? "en" : "ko";
  remember({ lang });
  speak(lang);
});
addEventListener("hashchange", followAddress);
followAddress();
