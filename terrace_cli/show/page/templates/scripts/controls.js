// The buttons, keys and links that step through a page, and the words beside the table.

import { all, byId, faceOf, keyOf, write } from "./page.js";
import {
  address,
  at,
  jumpTo,
  lastStep,
  leaveLine,
  placeOf,
  shownDiagram,
  stepTo,
  toggleAutoplay,
  watch,
} from "./stepping.js";
import { cardsIn } from "./table.js";

const noteElements = all(".note");
const stepLinks = all("a.step");

const actions = {
  first: () => jumpTo(at.line, 0),
  back: () => stepTo(at.step - 1),
  play: () => toggleAutoplay(),
  forward: () => stepTo(at.step + 1),
  last: () => jumpTo(at.line, lastStep()),
  leave: leaveLine,
  "open-help": () => byId("help").showModal(),
};

/** The action of each key, by the name that `keyOf` gives it. Other scripts add theirs. */
export const keys = {
  home: actions.first,
  arrowleft: actions.back,
  arrowright: actions.forward,
  end: actions.last,
  escape: actions.leave,
};

export function showCommentary() {
  for (const id of ["panel", "commentary"]) byId(id).scrollTop = 0;
}

export function drawButtons() {
  const disabled = { first: 0, back: 0, forward: lastStep(), last: lastStep() };
  for (const [id, step] of Object.entries(disabled)) {
    byId(id)?.setAttribute("aria-disabled", at.step === step);
  }
  byId("play")?.setAttribute("aria-disabled", lastStep() === 0);
  byId("play")?.setAttribute("aria-pressed", at.isPlaying);
}

function drawCommentary() {
  const { caption, notes, arrows } = shownDiagram();
  const name = at.line.parent ? `${at.line.title}:` : "Move";
  write(byId("progress"), lastStep() > 0 ? `${name} ${at.step} of ${lastStep()}` : at.line.title);
  write(byId("caption"), caption);
  document.body.classList.toggle("in-side-line", Boolean(at.line.parent));
  document.body.classList.toggle("before-mistake", Boolean(arrows?.played));
  for (const note of noteElements) note.hidden = !notes.includes(note.id);
  for (const link of stepLinks) link.ariaCurrent = link.hash === address() ? "step" : null;
}

export function drawSpread() {
  if (!byId("spread")) return;
  // A page of one position has no button for this, and always lists what the table leaves out.
  const isAsked = byId("spread-cards")?.matches("[aria-pressed='true']");
  const isNeeded = isAsked === undefined || shownDiagram().needs_whole_talon;
  byId("spread").hidden = !isAsked && !(isNeeded && all(".talon li[hidden]").length > 0);
  if (byId("spread").hidden) return;
  for (const list of all("#spread [data-pile]")) {
    const cards = cardsIn(shownDiagram().texts[list.dataset.pile]);
    write(list, cards.includes("??") ? "face down" : cards.map(faceOf).join(" ") || "empty");
  }
}

watch(drawButtons);
watch(drawSpread);
watch(drawCommentary);
watch(showCommentary);

for (const [id, action] of Object.entries(actions)) byId(id)?.addEventListener("click", action);
byId("learn").addEventListener("click", actions["open-help"]);

// A click on the dialog itself is one on its backdrop, as its content covers the rest.
byId("help").addEventListener("click", ({ target }) => target === byId("help") && target.close());

document.addEventListener("keydown", (event) => {
  const action = keys[keyOf(event)];
  if (!action) return;
  event.preventDefault();
  action();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  if (link) event.preventDefault();
  // The first click of a double one may have brought another link under the pointer.
  if (link && event.detail < 2) jumpTo(...placeOf(link.hash));
});
