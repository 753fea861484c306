// The studio: a board that can be edited, on the stage that lessons have.
/** @import {Edit} from "studio/scripts/editor.js" */
/** @import {Board} from "studio/scripts/engine.js" */
/** @import {Settings} from "studio/scripts/link.js" */
import { address, changed, goTo, remembered } from "page/scripts/address.js";
import { all, element, html, input, onClick } from "page/scripts/dom.js";
import { language, onLanguage } from "page/scripts/language.js";
import { Stage } from "page/scripts/stage.js";
import { CELL, Editor } from "studio/scripts/editor.js";
import { Engine } from "studio/scripts/engine.js";
import { Files } from "studio/scripts/files.js";
import { offerFinding } from "studio/scripts/find.js";
import { Handout } from "studio/scripts/handout.js";
import { History } from "studio/scripts/history.js";
import { linkTo, readLink } from "studio/scripts/link.js";
import { accepts, dismiss, report, tell } from "studio/scripts/notice.js";
import { offerBoards } from "studio/scripts/open.js";
import { offerSharing } from "studio/scripts/share.js";

/**
 * @typedef {Board & {name: string, uncut?: string, left?: Partial<Settings>}} Named `name` is for titles, `uncut` is the board
 * before it was resized, and `left` holds the settings that went when it was replaced, which Undo brings back
 */

const UNNAMED = "board";
/** The limits of `--fit`. */
const [SMALLEST_PANE, LARGEST_PANE] = [200, 8000];
// Edits must never wait for a study, nor a study for a handout or a download.
const [editing, studying, reading, errands] = [new Engine(), new Engine(), new Engine(), new Engine()];
const opening = element("#opening", HTMLDataElement);
const dialogs = all("dialog").filter((found) => found instanceof HTMLDialogElement);
const ownLink = readLink(new URLSearchParams(opening.value));

let { settings } = ownLink;
/** @type {Named} */
let board = { ...(await read(ownLink.text ?? "")), name: opening.dataset.name ?? UNNAMED };
const ownBoard = board;
/** @type {History<Named>} */
const edits = new History();
/** Each change starts from the result of the one before. @type {Promise<unknown>} */
let changes = Promise.resolve();

let hasStarted = false;

const files = new Files(errands, () => ({ text: board.text, stem: stem(), tilts: settings.tilts, options: options() }));
const editor = new Editor(edit);
// The list has shown the answer already.
const handout = new Handout((text, limit) => read(text).then((found) => open(found, UNNAMED, { limit, spoilers: true }), report));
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

function options() {
  const { limit, view, spoilers } = settings;
  // A name such as "exactly-11" would give a hidden answer away.
  return { name: spoilers ? board.name : UNNAMED, limit, view, spoilers, lang: language() };
}

/** A board with no name goes by its size and a few characters that tell it from others. */
function stem() {
  const { name } = options();
  const hash = [...board.text].reduce((sum, symbol) => (sum * 31 + symbol.charCodeAt(0)) % 46649, 0);
  return name === UNNAMED ? `${name}-${board.rows.length}x${board.rows[0].length}-${hash.toString(36)}` : name;
}

/**
 * @param {string} text
 * @returns {Promise<Board>}
 */
function read(text) {
  return editing.ask({ read: { board: text, lang: language() } });
}

/**
 * @param {Edit} edit
 * @param {object} [gesture] the drag that it is part of
 */
function edit(edit, gesture) {
  inTurn(async () => {
    try {
      // One resize after another starts from the same board, so that growing undoes shrinking.
      const isResize = typeof edit === "object" && "resize" in edit;
      const uncut = isResize ? (board.uncut ?? board.text) : undefined;
      replace({ ...(await editing.ask({ edit: { board: uncut ?? board.text, edit } })), name: UNNAMED, uncut }, gesture);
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
 * @param {Board} opened
 * @param {string} name
 * @param {Partial<Settings>} chosen
 */
function open(opened, name = UNNAMED, chosen = {}) {
  closeDialogs();
  inTurn(() => {
    replace({ ...opened, name }, undefined, "limit" in chosen ? { limit: settings.limit } : {});
    choose(chosen);
  });
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} file its name, unless the text was pasted
 */
async function openFile(bytes, file) {
  document.body.classList.add("reading");
  const opened = await reading.askLatest({ open: { name: file, lang: language() } }, bytes).finally(() => document.body.classList.remove("reading"));
  if (!opened) return;
  if (!opened.boards) return open(opened);
  closeDialogs();
  handout.show(opened, file);
}

function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}

/**
 * @param {Named} next
 * @param {object} [gesture]
 * @param {Partial<Settings>} lost the settings that go with the old board, besides its play
 */
function replace(next, gesture, lost = {}) {
  if (next.text === board.text) return;
  edits.record({ ...board, left: { tilts: settings.tilts, ...lost } }, gesture);
  start(next);
}

/** @param {Named | undefined} next */
function start(next, tilts = next?.left?.tilts ?? "") {
  if (!next) return;
  board = { ...next, left: undefined };
  hasStarted = true;
  stage.suspend();
  editor.show(board);
  element("#undo-edit", HTMLButtonElement).disabled = !edits.canUndo;
  element("#redo-edit", HTMLButtonElement).disabled = !edits.canRedo;
  if (tilts) setEditing(false);
  choose({ ...next.left, tilts });
}

// What is shown of it

/** @param {Partial<Settings>} chosen */
function choose(chosen) {
  settings = { ...settings, ...chosen };
  document.body.classList.toggle("embed", settings.embed);
  document.body.classList.toggle("hiding", !settings.spoilers);
  input("#limit").value = String(settings.limit ?? "");
  writeAddress();
  study();
}

async function study() {
  if (!hasStarted) return;
  const pane = stage.pane.room.map((side) => Math.min(Math.max(side, SMALLEST_PANE), LARGEST_PANE)).join("x");
  document.body.classList.add("stale");
  files.renewPrinted();
  const data = await studying.askLatest({ study: { board: board.text, pane, options: options() } }).catch(report);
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
  goTo(changed(location.href.split("#")[0], { ...linkTo(board.rows, settings), lang }));
  html("#whole-studio").setAttribute("href", changed(address(), { embed: null }));
  element("#start-here", HTMLButtonElement).disabled = !stage.places;
}

/**
 * A link whose board cannot be read changes nothing.
 * @param {URLSearchParams} pairs
 * @param {boolean} isPasted such a link is for its board, and leaves the editor as it is
 */
async function followLink(pairs, isPasted) {
  const link = readLink(pairs);
  const embed = isPasted ? settings.embed : link.settings.embed;
  if (link.malformed.length > 0) tell("bad-link", link.malformed.slice(0, 3).join(", "));
  const linked = link.isBroken ? undefined : link.text === undefined ? ownBoard : await read(link.text).catch(report);
  document.body.classList.toggle("broken", !linked);
  if (!linked) {
    tell("broken-link", "");
    // A frame has no board in hand, and must not offer another puzzle as its own.
    if (embed) return document.body.classList.add("embed");
    if (!hasStarted) setEditing(true);
    return start(board, settings.tilts);
  }
  // A link with no board of its own is about the page's, under the page's limit.
  const limit = link.text === undefined && !pairs.has("limit") ? ownLink.settings.limit : link.settings.limit;
  settings = { ...link.settings, limit, embed };
  setEditing(!settings.tilts && !embed && settings.spoilers);
  if (hasStarted && linked.text !== board.text) edits.record(board);
  start(linked.text === ownBoard.text ? ownBoard : { ...linked, name: UNNAMED }, settings.tilts);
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
  else if (settings.tilts) stage.undo();
  else undo();
});
onClick("#play-mode", () => setEditing(false));
onClick("#edit-mode", () => {
  stage.reset();
  setEditing(true);
});
onClick("#start-here", () => {
  if (!stage.places) return;
  const [redX, redY, blueX, blueY] = stage.places.map((place) => place / CELL);
  edit({ start: { red: [redY, redX], blue: [blueY, blueX] } });
});
onClick("#reveal", () => choose({ spoilers: true }));
input("#limit").addEventListener("change", () => {
  const field = input("#limit");
  if (accepts(field, String(settings.limit ?? ""))) choose({ limit: field.value === "" ? null : field.valueAsNumber });
});

for (const dialog of dialogs) {
  onClick(`#close-${dialog.id}`, () => dialog.close());
  onClick(`[data-opens=${dialog.id}]`, () => {
    dismiss();
    dialog.showModal();
    // The `autofocus` attribute would make every embed log an error.
    if (dialog.id === "open") html("#pasted").focus();
  });
}
offerSharing(() => board.text);
offerFinding(() => board.text, open);
offerBoards({
  open: openFile,
  read: (text, name) => read(text).then((example) => open(example, name), report),
  follow: (pairs) => {
    closeDialogs();
    inTurn(() => followLink(pairs, true));
  },
});

/** The address is read at once, before anything rewrites it. */
function onAddress() {
  const pairs = remembered();
  inTurn(() => followLink(pairs, false));
}

addEventListener("hashchange", onAddress);
onLanguage(study);
onAddress();
