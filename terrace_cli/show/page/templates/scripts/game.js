// What the page of a game adds: the slider, the list of moves, the spread cards and swipes.

import { drawSpread, showCommentary } from "./controls.js";
import { all, byId } from "./page.js";
import { at, gameStep, jumpTo, lastStep, stepTo, watch } from "./stepping.js";

const SWIPE_PIXELS = 40;

const slider = byId("slider");
const list = byId("moves");
const moveLinks = all("#moves a");
let [markedLink] = moveLinks;
let isSliding = false;
let isListClicked = false;
let swipeStart;

function drawSlider() {
  Object.assign(slider, { max: lastStep(), value: at.step });
  slider.setAttribute("aria-valuetext", byId("progress").textContent);
  byId("counter").textContent = `${at.step} / ${lastStep()}`;
}

/** Marks the current move. The list is one stop for Tab, and the arrow keys move within it. */
function drawList() {
  const current = moveLinks[gameStep()];
  markedLink.removeAttribute("aria-current");
  markedLink.tabIndex = -1;
  markedLink = current;
  current.setAttribute("aria-current", "step");
  current.tabIndex = 0;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}

function scrollList() {
  const { offsetTop: top, offsetHeight: height } = moveLinks[gameStep()];
  if (top < list.scrollTop || top + 2 * height > list.scrollTop + list.clientHeight) {
    list.scrollTop = top - list.clientHeight / 2 + height;
  }
}

/** On a small screen, puts the list of moves in place of the words, or takes it away. */
export function setListed(isListed) {
  byId("list-moves").setAttribute("aria-pressed", isListed);
  document.body.classList.toggle("listing-moves", isListed);
}

list.addEventListener("click", ({ target }) => {
  isListClicked = Boolean(target.closest("a"));
  // A sign leads to a note, which the list must not cover.
  if (target.closest("a.marked")) setListed(false);
});

watch(drawSlider);
watch(drawList);
watch(() => {
  // A list that is being clicked stays still under the pointer.
  if (!isListClicked) scrollList();
  isListClicked = false;
});

byId("list-moves").addEventListener("click", () => {
  setListed(!document.body.matches(".listing-moves"));
  showCommentary();
  scrollList();
});

byId("spread-cards")?.addEventListener("click", ({ target }) => {
  target.setAttribute("aria-pressed", target.matches("[aria-pressed='false']"));
  setListed(false);
  drawSpread();
  showCommentary();
});

// One drag of the slider is one jump.
slider.addEventListener("input", () => {
  if (isSliding) stepTo(slider.valueAsNumber);
  else jumpTo(at.line, slider.valueAsNumber);
  isSliding = true;
});
slider.addEventListener("change", () => {
  isSliding = false;
});

byId("felt").addEventListener("pointerdown", (event) => {
  swipeStart = event;
});
byId("felt").addEventListener("pointerup", (event) => {
  const across = event.clientX - swipeStart?.clientX;
  const down = event.clientY - swipeStart?.clientY;
  swipeStart = undefined;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down)))
    stepTo(at.step - Math.sign(across));
});
