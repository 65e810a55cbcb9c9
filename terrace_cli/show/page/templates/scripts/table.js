// Drawing a diagram on the table, with cards as large as the window allows.

import { all, byId, data } from "./page.js";

const SLIDE_MS = 260;
const SMALLEST_CARD = 12;
const LARGEST_CARD = 96;
/** The share of a fanned card's width that holds its rank and suit. */
const CARD_EDGE = 0.395;

const table = byId("table");
const piles = all(".pile");
const headings = all("#table h2 [id]");
let drawnTexts = {};
const drawnItems = new Map();
/** How many cards the stock and the waste have room for. */
const rooms = new Map();

export const cardWidth = () => Number.parseFloat(table.style.getPropertyValue("--card"));
export const cardsIn = (text) => (text ? text.split(" ") : []);

/** Returns the markup of each card that a pile shows. */
function itemsOf(pile, { texts }) {
  const cards = cardsIn(texts[pile.id]);
  const chains = texts[`${pile.id}-chains`] ?? "";
  const [isFan, isCrowded] = [pile.matches(".fan"), pile.matches(".crowded *")];
  return cards.map((card, index) => {
    const isCovered = isFan ? index < cards.length - 1 : isCrowded;
    const chain = chains[index] ?? chains[0];
    const name = data.names[card] + (chain ? `, chain ${chain}` : "");
    const face = `<use href="#${isCovered ? "fanned" : "card"}-${card}"/>`;
    const picture = `<svg role="img" aria-label="${name}">${face}</svg>`;
    return `<li${chain ? ` data-chain="${chain}"` : ""}>${picture}</li>`;
  });
}

/** Redraws just those cards of a pile that have changed. */
function drawPile(pile, diagram) {
  const [before, items] = [drawnItems.get(pile) ?? [], itemsOf(pile, diagram)];
  let kept = 0;
  while (kept < items.length && items[kept] === before[kept]) kept += 1;
  while (pile.children.length > kept) pile.lastElementChild.remove();
  pile.insertAdjacentHTML("beforeend", items.slice(kept).join(""));
  drawnItems.set(pile, items);
  trim(pile);
}

/** Hides the lowest cards of the stock or the waste where there is no room for them. */
function trim(pile) {
  const hidden = pile.children.length - (rooms.get(pile) ?? pile.children.length);
  for (const [index, item] of [...pile.children].entries()) item.hidden = index < hidden;
}

/** Returns the rectangle of a pile's top card, or of its empty space. */
export function topOf(id) {
  const pile = byId(id);
  if (pile.lastElementChild) return pile.lastElementChild.getBoundingClientRect();
  const { x, y, width } = pile.getBoundingClientRect();
  return new DOMRect(x, y, Math.min(width, cardWidth()), byId("f1").offsetHeight);
}

const topCards = (id, count) => [...byId(id).children].slice(-count);

function slide(card, from) {
  const to = card.getBoundingClientRect();
  const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, zIndex: 2 };
  const timing = { duration: SLIDE_MS, easing: "ease-out" };
  card.animate([start, { translate: "0 0", zIndex: 2 }], timing);
}

/** Draws a diagram, and slides the cards of `transfers` to their new places. */
export function drawTable(diagram, transfers) {
  const slides = matchMedia("(prefers-reduced-motion)").matches ? [] : transfers;
  const origins = slides.map(([source]) => topOf(source));
  const isNew = (id) => diagram.texts[id] !== drawnTexts[id];
  for (const pile of piles)
    if (isNew(pile.id) || isNew(`${pile.id}-chains`)) drawPile(pile, diagram);
  for (const facts of headings) if (isNew(facts.id)) facts.textContent = diagram.texts[facts.id];
  drawnTexts = diagram.texts;
  for (const [index, [, target, count]] of slides.entries()) {
    for (const card of topCards(target, count)) slide(card, origins[index]);
  }
  for (const card of table.querySelectorAll(".moved")) card.classList.remove("moved");
  for (const [, target, count] of diagram.arrows ? [] : diagram.transfers) {
    for (const card of topCards(target, count)) card.classList.add("moved");
  }
}

/** Lays the table out in one arrangement, and returns whether it stays on the felt. */
function arrange(arrangement, card) {
  table.className = arrangement;
  table.style.setProperty("--card", `${card}px`);
  return table.scrollHeight <= table.clientHeight + 1 && table.scrollWidth <= table.clientWidth + 1;
}

function largestCard(arrangement) {
  let [fits, tooLarge] = [SMALLEST_CARD, LARGEST_CARD + 1];
  while (tooLarge - fits > 1) {
    const card = Math.floor((fits + tooLarge) / 2);
    if (arrange(arrangement, card)) fits = card;
    else tooLarge = card;
  }
  return fits;
}

/**
 * Chooses the arrangement with the larger cards. Each pile keeps the room that it needs anywhere
 * on the page, so the choice holds for every diagram.
 */
export function fitTable() {
  table.removeAttribute("data-fitted");
  const [stacked, abreast] = ["stacked", "abreast"].map(largestCard);
  arrange(abreast > stacked ? "abreast" : "stacked", Math.max(stacked, abreast));
  table.setAttribute("data-fitted", "");
  table.style.setProperty("--fitted-width", table.offsetWidth);
  table.style.setProperty("--fitted-height", table.offsetHeight);
  for (const pile of all(".talon .pile")) {
    rooms.set(pile, Math.floor((pile.clientWidth / cardWidth() - 1) / CARD_EDGE) + 1);
    trim(pile);
  }
}
