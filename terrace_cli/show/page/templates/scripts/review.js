// What the page of a review adds: the chart, and going from mistake to mistake.

import { keys } from "./controls.js";
import { setListed } from "./game.js";
import { byId, data } from "./page.js";
import { at, game, gameStep, jumpTo, watch } from "./stepping.js";

const mistakeSteps = [...game.diagrams.keys()].filter((step) => game.diagrams[step].arrows);

/** Goes to the nearest mistake in one direction, round the end of the game if need be. */
function goToMistake(direction) {
  const steps = direction > 0 ? mistakeSteps : mistakeSteps.toReversed();
  const step = steps.find((each) => (each - gameStep()) * direction > 0) ?? steps[0];
  setListed(false);
  if (step !== undefined) jumpTo(game, step);
}

keys.n = () => goToMistake(1);
keys.p = () => goToMistake(-1);
byId("next-mistake")?.addEventListener("click", keys.n);

byId("plot")?.addEventListener("click", (event) => {
  if (event.target.closest("a")) return;
  const { x, width } = byId("plot").getBoundingClientRect();
  jumpTo(game, Math.round(((event.clientX - x) / width) * (game.diagrams.length - 1)));
});

let isOpening = !location.hash;
watch(() => {
  // The chances are those of the game, so a side line has none.
  byId("chance").textContent = at.line === game ? data.chances[at.step] : "";
  byId("plot")?.style.setProperty("--move", gameStep());
  // Where the findings share a panel with the commentary, the page opens on them.
  if (isOpening) byId("panel").scrollTop = byId("overview").offsetTop;
  isOpening = false;
});
