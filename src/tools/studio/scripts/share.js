// The board as a link, as a frame for another page, and as text.
import { address, changed, remembered } from "page/scripts/address.js";
import { all, element, html, input, onClick } from "page/scripts/dom.js";
import { language } from "page/scripts/language.js";

/** @type {(form: string) => HTMLTextAreaElement} */
const field = (form) => element(`#shared-${form}`, HTMLTextAreaElement);

/** @param {() => string} boardText */
export function offerSharing(boardText) {
  function fill() {
    // Play would give a hidden answer away, so it goes along only if that is asked for.
    const isHidden = input("#hide-answer").checked;
    const play = isHidden && !input("#keep-play").checked ? { tilts: null } : undefined;
    const link = changed(address(), { lang: language(), spoilers: isHidden ? "0" : null, ...play });
    html("#keep-play-choice").hidden = !isHidden || !remembered().has("tilts");
    const frame = document.createElement("iframe");
    const attributes = { width: "700", height: "450", style: "border:0;max-width:100%", title: "tiltgraph" };
    frame.setAttribute("src", changed(link, { embed: "1" }));
    for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
    field("link").value = link;
    field("iframe").value = frame.outerHTML;
    field("text").value = boardText();
    for (const button of all("[data-copies]")) button.classList.remove("copied");
  }

  html("#local-address").hidden = location.protocol !== "file:";
  onClick("#hide-answer, #keep-play", fill);
  onClick("[data-opens=share]", () => {
    input("#hide-answer").checked = document.body.classList.contains("hiding");
    input("#keep-play").checked = false;
    fill();
  });
  onClick("[data-copies]", (button) => {
    field(button.dataset.copies ?? "").select();
    // Unlike the newer clipboard, this works on a school's plain http host too.
    const isCopied = document.execCommand("copy");
    for (const other of all("[data-copies]")) other.classList.toggle("copied", isCopied && other === button);
  });
}
