// The studio: a board that can be edited, on the stage that lessons have.
/** @import {Edit} from "studio/scripts/editor.js" */
/** @import {Board} from "studio/scripts/engine.js" */
import { changed, remembered } from "page/scripts/address.js";
import { all, element, html, input, onClick } from "page/scripts/dom.js";
import { language, onLanguage } from "page/scripts/language.js";
import { offerDownloads } from "page/scripts/save.js";
import { Stage } from "page/scripts/stage.js";
import { Editor } from "studio/scripts/editor.js";
import { Engine } from "studio/scripts/engine.js";
import { History } from "studio/scripts/history.js";
import { linkTo, readLink } from "studio/scripts/link.js";
import { dismiss, report, tell } from "studio/scripts/notice.js";
import { offerBoards } from "studio/scripts/open.js";
import { offerSharing } from "studio/scripts/share.js";

/** @typedef {Board & {name: string}} Named `name` is for the titles of pictures */

const UNNAMED = "board";
/** The limits of `--fit`. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [200, 8000];
// Edits must never wait for a study, nor a study for a search or a download.
const [editing, studying, errands] = [new Engine(), new Engine(), new Engine()];
const opening = element("#opening", HTMLDataElement);
const ownLink = readLink(new URLSearchParams(opening.value));

let { settings } = ownLink;
/** @type {Named} */
let board = { ...(await read(ownLink.text ?? "")), name: opening.dataset.name ?? UNNAMED };
const ownBoard = board;
/** @type {History<Named>} */
const edits = new History();
/** Each change starts from the result of the one before. @type {Promise<unknown>} */
let changes = Promise.resolve();

const editor = new Editor(edit);
const stage = new Stage({
  onPlay: (tilts) => {
    settings.tilts = tilts;
    setEditing(false);
    writeAddress();
  },
  onView: (view) => choose({ view }),
  onResize: study,
});

// The board

/** @param {string} name */
function options(name = UNNAMED) {
  const { limit, view, spoilers } = settings;
  return { name, limit, view, spoilers, lang: language() };
}

/**
 * @param {string} text
 * @returns {Promise<Board>}
 */
function read(text) {
  return editing.ask({ read: { text, options: options() } });
}

/**
 * @param {Edit} edit
 * @param {object} [gesture] the drag that it is part of
 */
function edit(edit, gesture) {
  inTurn(async () => {
    try {
      replace({ ...(await editing.ask({ edit: { board: board.text, edit } })), name: UNNAMED }, gesture);
    } catch (error) {
      editor.showSize();
      // A piece that is dragged over a wall just waits for a free cell.
      if (!gesture) report(error);
    }
  });
}

/** @param {() => unknown} change */
function inTurn(change) {
  changes = changes.then(dismiss).then(change).catch(report);
}

/**
 * @param {Promise<Board>} coming
 * @param {string} name
 */
async function open(coming, name = UNNAMED) {
  dismiss();
  try {
    const opened = await coming;
    element("#open", HTMLDialogElement).close();
    replace({ ...opened, name });
    if (opened.among > 1) tell("several", String(opened.among));
  } catch (error) {
    report(error);
  }
}

/**
 * @param {Named} next
 * @param {object} [gesture]
 */
function replace(next, gesture) {
  if (next.text === board.text) return;
  edits.record(board, gesture);
  start(next);
}

/** @param {Named | undefined} next */
function start(next, tilts = "") {
  if (!next) return;
  board = next;
  stage.suspend();
  editor.show(board);
  element("#undo-edit", HTMLButtonElement).disabled = !edits.canUndo;
  element("#redo-edit", HTMLButtonElement).disabled = !edits.canRedo;
  choose({ tilts });
}

// What is shown of it

/** @param {Partial<typeof settings>} chosen */
function choose(chosen) {
  settings = { ...settings, ...chosen };
  document.body.classList.toggle("embed", settings.embed);
  document.body.classList.toggle("hiding", !settings.spoilers);
  input("#limit").value = String(settings.limit ?? "");
  writeAddress();
  study();
}

async function study() {
  const pane = stage.pane.room.map((side) => Math.min(Math.max(side, SHORTEST_SIDE), LONGEST_SIDE)).join("x");
  document.body.classList.add("stale");
  const data = await studying.askLatest({ study: { board: board.text, pane, options: options(board.name) } }).catch(report);
  if (!data) return;
  const refused = stage.show(data.game, data.study, settings);
  if (refused) tell("bad-tilts", refused.slice(0, 60));
  settings.tilts = stage.letters;
  writeAddress();
  editor.showNumbers();
  document.body.classList.remove("stale");
}

/** @param {boolean} isEditing */
function setEditing(isEditing) {
  document.body.classList.toggle("editing", isEditing);
  html("#edit-mode").ariaPressed = String(isEditing);
  html("#play-mode").ariaPressed = String(!isEditing);
}

// The address

function writeAddress() {
  const lang = remembered().has("lang") ? language() : null;
  const address = changed(location.href.split("#")[0], { ...linkTo(board.rows, settings), lang });
  if (address !== location.href) history.replaceState(null, "", address);
  html("#whole-studio").setAttribute("href", changed(address, { embed: null }));
}

/** @param {URLSearchParams} pairs */
async function followLink(pairs) {
  const link = readLink(pairs);
  if (link.malformed.length > 0) tell("bad-link", link.malformed.slice(0, 3).join(", "));
  const linked = link.text === undefined ? ownBoard : await read(link.text).catch(report);
  // A link with no board of its own is about the page's, under the page's limit.
  const limit = link.text === undefined && !pairs.has("limit") ? ownLink.settings.limit : link.settings.limit;
  settings = { ...link.settings, limit };
  const tilts = linked ? settings.tilts : "";
  setEditing(!tilts && !settings.embed && settings.spoilers);
  start(linked && linked.text !== ownBoard.text ? { ...linked, name: UNNAMED } : ownBoard, tilts);
}

// Controls

const undo = () => inTurn(() => start(edits.undo(board)));
const redo = () => inTurn(() => start(edits.redo(board)));
onClick("#undo-edit", undo);
onClick("#redo-edit", redo);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  const isRedo = event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey);
  if (!isRedo && event.code !== "KeyZ") return;
  event.preventDefault();
  if (isRedo) redo();
  else if (document.body.classList.contains("editing")) undo();
  else stage.undo();
});
onClick("#play-mode", () => setEditing(false));
onClick("#edit-mode", () => {
  stage.reset();
  setEditing(true);
});
onClick("#reveal", () => choose({ spoilers: true }));
input("#limit").addEventListener("change", () => {
  const field = input("#limit");
  if (field.reportValidity()) choose({ limit: field.value === "" ? null : field.valueAsNumber });
});

for (const dialog of all("dialog").filter((found) => found instanceof HTMLDialogElement)) {
  onClick(`#close-${dialog.id}`, () => dialog.close());
  onClick(`[data-opens=${dialog.id}]`, () => {
    dismiss();
    dialog.showModal();
  });
}
offerSharing(() => board.text);
offerBoards({
  read: (text, name) => open(read(text), name),
  follow: (pairs) => {
    element("#open", HTMLDialogElement).close();
    edits.record(board);
    inTurn(() => followLink(pairs));
  },
  stopGenerating: () => errands.abandon(),
  generate: (moves) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return open(errands.ask({ generate: { board: board.text, moves, seed } }));
  },
});
onClick("[data-opens=download]", () => (input(`[name=lang][value=${language()}]`).checked = true));
offerDownloads(async (file) => {
  const [fit, theme, lang] = ["fit", "theme", "lang"].map((name) => input(`[name=${name}]:checked`).value);
  const request = { board: board.text, file, tilts: settings.tilts, options: { ...options(board.name), fit, theme, lang } };
  return (await errands.ask({ file: request }).catch(report))?.content;
});

/** The address is read at once, before anything rewrites it. */
function onAddress() {
  const pairs = remembered();
  inTurn(() => followLink(pairs));
}

addEventListener("hashchange", onAddress);
onLanguage(study);
onAddress();
