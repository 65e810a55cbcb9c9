// Picking a card up and putting it down, by tap, drag or keyboard. The page lists the legal moves.

import { keys } from "./controls.js";
import { all, byId, faceOf } from "./page.js";
import { shownDiagram } from "./stepping.js";
import { cardsIn } from "./table.js";

const DRAG_PIXELS = 6;
const PILE_KEYS = { r: "r", w: "w", f: "f", d: "stock", 0: "t10" };

const grips = all(".grip");
let offer;
let held;
let drag;
let wasDragged = false;

/** Returns a pile's top card. The foundations, "f", and the stock have none to pick up. */
const topCard = (pile) =>
  pile === "stock" ? undefined : cardsIn(shownDiagram().texts[pile]).at(-1);
const isSpace = (pile) => pile.startsWith("t") && !topCard(pile);

/** Spaces are all alike, so the page holds a card's move to only one of them. */
function moveBetween(source, target) {
  const reaches = (move) => move.target === target || (isSpace(target) && isSpace(move.target));
  const moves = offer.moves.filter((move) => move.source === source && move.target !== "stock");
  return moves.find(reaches);
}

/** Picks up a pile's top card, or puts down the one that is held. */
function hold(source) {
  held = source;
  for (const card of all(".held")) card.classList.remove("held");
  if (source) byId(source).lastElementChild.classList.add("held");
  for (const grip of grips) {
    const { pile } = grip.dataset;
    const isTarget = Boolean(source && moveBetween(source, pile));
    grip.classList.toggle("target", isTarget);
    grip.setAttribute("aria-pressed", pile === source);
    // Tab goes from a held card straight to the places that can take it.
    grip.tabIndex = !source || isTarget || pile === source ? 0 : -1;
  }
}

function putDown(target) {
  const move = moveBetween(held, target);
  const card = faceOf(topCard(held));
  hold(undefined);
  if (move) offer.play(move);
  else offer.refuse(`${card} cannot go there.`);
}

function turnStock() {
  const move = offer.moves.find((each) => each.source === "stock" || each.target === "stock");
  hold(undefined);
  if (move) offer.play(move);
  else if (shownDiagram().texts.stock) offer.refuse("No card may be drawn now.");
  else offer.refuse("The stock is empty.");
}

const canMove = (pile) =>
  offer.moves.some((move) => move.source === pile && move.target !== "stock");

/** Acts on a tap or a key on a pile. */
function choose(pile) {
  offer.prepare();
  if (offer.moves.length === 0) return;
  if (pile === "stock") turnStock();
  else if (pile === held) hold(undefined);
  else if (held && (moveBetween(held, pile) || !canMove(pile))) putDown(pile);
  else if (canMove(pile)) hold(pile);
  else if (topCard(pile)) offer.refuse(`${faceOf(topCard(pile))} has no move.`);
}

/**
 * Lets the reader make one of the offer's `moves`, with which its `play` is then called. `refuse`
 * gets the words for any other try. `prepare` comes first.
 */
export function offerMoves(newOffer) {
  offer = newOffer;
  hold(undefined);
  const mayRedeal = offer.moves.some((move) => move.target === "stock");
  byId("stock").classList.toggle("may-redeal", mayRedeal);
  for (const grip of grips) {
    const top = byId(grip.dataset.pile)?.querySelector("li:last-child svg");
    const label = [grip.dataset.name, top?.getAttribute("aria-label")];
    grip.setAttribute("aria-label", label.filter(Boolean).join(": "));
  }
}

function followPointer(event) {
  if (!drag) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.card && Math.hypot(across, down) > DRAG_PIXELS && topCard(drag.pile)) {
    hold(drag.pile);
    drag.card = byId(drag.pile).lastElementChild;
  }
  if (drag.card) drag.card.style.translate = `${across}px ${down}px`;
}

function endDrag(event) {
  const { card, pile } = drag ?? {};
  drag = undefined;
  if (!card) return;
  const target = document.elementFromPoint(event.clientX, event.clientY)?.dataset.pile;
  // A finger that slips a little on a card has only tapped it, and the card stays held.
  if (event.type === "pointerup" && target && target !== pile) putDown(target);
  else if (target !== pile) hold(undefined);
  card.style.translate = "";
  wasDragged = true;
}

for (const grip of grips) {
  const { pile } = grip.dataset;
  grip.addEventListener("pointerdown", (event) => {
    offer.prepare();
    wasDragged = false;
    if (event.button > 0 || offer.moves.length === 0) return;
    drag = { pile, x: event.clientX, y: event.clientY };
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", followPointer);
  grip.addEventListener("pointerup", endDrag);
  grip.addEventListener("pointercancel", endDrag);
  // A click by the keyboard has no detail.
  grip.addEventListener("click", (event) => (wasDragged && event.detail) || choose(pile));
}

for (const key of "rwfd1234567890") {
  const pile = PILE_KEYS[key] ?? `t${key}`;
  if (grips.some((grip) => grip.dataset.pile === pile)) keys[key] = () => choose(pile);
}
const leave = keys.escape;
keys.escape = () => (held ? hold(undefined) : leave());
