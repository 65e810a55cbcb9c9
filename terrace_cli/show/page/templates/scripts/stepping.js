// Where the reader is, and the browser's history of that. A jump adds an entry; a step does not.

import { drawArrows } from "./arrows.js";
import { data, diagramsAfter } from "./page.js";
import { drawTable, fitTable } from "./table.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_MS = 320;
const AUTOPLAY_MS = 800;

/** The game itself, and then its side lines. Each comes after the line that it leaves. */
export const lines = [];
for (const line of data.lines) {
  const parent = lines[line.parent];
  const diagrams = diagramsAfter(parent?.diagrams[line.leaves_at], line.diagrams);
  lines.push({ ...line, parent, diagrams });
}
export const [game] = lines;
export const at = { line: game, step: 0, isPlaying: false };

const watchers = [];
let addressTimer;
let autoplayTimer;
let isGoingBack = false;

export const shownDiagram = () => at.line.diagrams[at.step];
export const lastStep = () => at.line.diagrams.length - 1;

/** Returns the step of the game itself at which the reader is, or has left it. */
export function gameStep() {
  let { line, step } = at;
  while (line.parent) [line, step] = [line.parent, line.leaves_at];
  return step;
}

/** Calls `watcher` whenever a diagram has been shown. */
export const watch = (watcher) => watchers.push(watcher);

function transfersTo(line, step) {
  if (line === at.line && step === at.step - 1) {
    return shownDiagram().transfers.map(([source, target]) => [target, source, 1]);
  }
  const isNext = line === at.line ? step === at.step + 1 : step === 1 && line !== game;
  return isNext ? line.diagrams[step].transfers : [];
}

function show(line, wanted) {
  const step = Math.max(0, Math.min(wanted, line.diagrams.length - 1));
  drawTable(line.diagrams[step], transfersTo(line, step));
  Object.assign(at, { line, step });
  drawArrows(shownDiagram().arrows);
  for (const watcher of watchers) watcher();
}

export const address = () => `#${at.line.prefix}${at.step}`;

/** Returns the line and the step that an address names. Chat programs add punctuation to links. */
export function placeOf(hash) {
  const [, prefix, number] = hash.match(/^#([\w-]*?)(\d+)(?![\w-])/) ?? [];
  const line = lines.find((each) => each.prefix === prefix);
  return line ? [line, Number(number)] : [game, 0];
}

function writeAddress() {
  clearTimeout(addressTimer);
  history.replaceState(history.state, "", address());
}

function advanceTo(step) {
  show(at.line, step);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_MS);
}

function stopAutoplay() {
  clearInterval(autoplayTimer);
  at.isPlaying = false;
}

export function stepTo(step) {
  stopAutoplay();
  advanceTo(step);
}

/** Goes to a place in such a way that the browser's Back returns. */
export function jumpTo(line, step) {
  const { line: from } = at;
  const before = address();
  stopAutoplay();
  if (location.hash !== before) writeAddress();
  show(line, step);
  // All that the reader does in the side lines of one place is one entry, so one Back leaves them.
  if (address() === before || (line.parent && line.parent === from.parent)) writeAddress();
  else history.pushState({ enteredFrom: line.parent === from && before }, "", address());
}

/** Returns from a side line to where the reader was, or else to where the line begins. */
export function leaveLine() {
  if (!at.line.parent || isGoingBack) return;
  const { enteredFrom } = history.state ?? {};
  if (enteredFrom) {
    showAddress(enteredFrom);
    isGoingBack = true;
    history.back();
  } else {
    jumpTo(at.line.parent, at.line.leaves_at);
  }
}

/** Plays the line's moves by themselves as far as the next note, or stops doing so. */
export function toggleAutoplay(interval = AUTOPLAY_MS) {
  const advance = () => {
    const next = at.line.diagrams[at.step + 1];
    const hasNewNote = next?.notes.some((note) => !shownDiagram().notes.includes(note));
    if (at.step + 1 >= lastStep() || next.arrows || hasNewNote) stopAutoplay();
    advanceTo(at.step + 1);
  };
  if (at.isPlaying || lastStep() === 0) {
    stepTo(at.step);
    return;
  }
  at.isPlaying = true;
  autoplayTimer = setInterval(advance, interval);
  if (at.step === lastStep()) advanceTo(0);
  else advance();
}

function showAddress(hash) {
  stopAutoplay();
  clearTimeout(addressTimer);
  show(...placeOf(hash));
}

/** Shows the place that the address names. Called once, when every watcher is there. */
export function start() {
  fitTable();
  showAddress(location.hash);
  addEventListener("popstate", () => {
    isGoingBack = false;
    showAddress(location.hash);
  });
  addEventListener("resize", () => {
    if (matchMedia("print").matches) return;
    fitTable();
    drawArrows(shownDiagram().arrows);
  });
}
