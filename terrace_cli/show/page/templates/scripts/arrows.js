// The arrows that show a move on the table.

import { byId } from "./page.js";
import { cardWidth, topOf } from "./table.js";

/** Arrows run low on the cards, so that ranks stay readable. `side` keeps two of them apart. */
function drawArrow(arrow, [source, target], side) {
  const origin = byId("arrows").getBoundingClientRect();
  const [from, to] = [source, target].map(topOf).map((card) => ({
    x: card.x - origin.x + card.width * (0.45 + 0.12 * side),
    y: card.y - origin.y + card.height * 0.75,
  }));
  const via = {
    x: (from.x + to.x) / 2 + Math.abs(to.y - from.y) * 0.15 * side,
    y: (from.y + to.y) / 2 + Math.abs(to.x - from.x) * (0.12 - 0.05 * side),
  };
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  const size = cardWidth() * 0.38;
  const behindTip = (turn, length) =>
    `${to.x - length * Math.cos(angle + turn)},${to.y - length * Math.sin(angle + turn)}`;
  const [edge, shaft, head] = arrow.children;
  const curve = `M${from.x},${from.y} Q${via.x},${via.y} ${behindTip(0, size * 0.8)}`;
  edge.setAttribute("d", curve);
  shaft.setAttribute("d", curve);
  head.setAttribute("points", `${to.x},${to.y} ${behindTip(0.5, size)} ${behindTip(-0.5, size)}`);
}

/** Draws the transfers in `arrows`, which are named "played" and "better", and no others. */
export function drawArrows(arrows = {}) {
  if (arrows.played || arrows.better) for (const slide of document.getAnimations()) slide.finish();
  for (const kind of ["played", "better"]) {
    const arrow = byId(`${kind}-arrow`);
    arrow.classList.toggle("shown", kind in arrows);
    if (kind in arrows) drawArrow(arrow, arrows[kind], kind === "played" ? 1 : -1);
  }
}
