// A lesson: the stage, with the study that the page carries.
/** @import {Game, Study} from "page/scripts/types.js" */
import { remember, remembered } from "page/scripts/address.js";
import { html } from "page/scripts/dom.js";
import { language, onLanguage } from "page/scripts/language.js";
import { offerDownloads } from "page/scripts/save.js";
import { Stage } from "page/scripts/stage.js";
import { unpack } from "page/scripts/unpack.js";

/** @type {{game: Game, editions: Record<string, {study: Study, files: [string, string][], printed: string}>}} */
const { game, editions } = await unpack("#lesson").json();
let view = remembered().get("view") ?? "auto";
let tilts = remembered().get("tilts")?.replace(/[^DLRU]/g, "") ?? "";

const stage = new Stage({
  onPlay: (letters) => {
    tilts = letters;
    remember({ tilts: tilts || null });
  },
  onView: (chosen) => {
    view = chosen;
    remember({ view });
    show();
  },
  onResize: show,
});

function show() {
  stage.show(game, editions[language()].study, { view, tilts });
  html("#printed").innerHTML = editions[language()].printed;
}

offerDownloads((name) => new Map(editions[language()].files).get(name), () => html("h1").textContent);
onLanguage(show);
show();
