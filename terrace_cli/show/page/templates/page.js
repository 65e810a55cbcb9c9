// Shows the frames that frames.py wrote into the page. Nothing here knows the rules of the game.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

const data = JSON.parse(byId("data").dataset.json);
const chances = JSON.parse(byId("chance")?.dataset.json ?? "[]");
const [game] = data.lines;
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const SLIDE_MS = 260;
const AUTOPLAY_MS = 800;
const SWIPE_PIXELS = 40;

let line = game;
let step = 0;
let addressTimer;
let autoplayTimer;

// A frame holds only what changed since the one before it, or since its line left the game.
for (const { frames, leaves_at } of data.lines) {
  let texts = game.frames[leaves_at].texts;
  for (const frame of frames) {
    texts = frame.texts = { ...texts };
    for (const [id, [kept, added]] of Object.entries(frame.changes)) {
      texts[id] = (texts[id] ?? "").slice(0, kept) + added;
    }
  }
}

// The table

function drawPile(pile, text) {
  if (pile.dataset.text === text) return;
  pile.dataset.text = text;
  const cards = text ? text.split(" ") : [];
  const items = cards.map((card, index) => {
    const isFanned = pile.matches(".fan") && index < cards.length - 1;
    const face = `<use href="#${isFanned ? "fanned" : "card"}-${card}"/>`;
    return `<li><svg role="img" aria-label="${data.names[card]}">${face}</svg></li>`;
  });
  pile.innerHTML = items.join("");
}

/** The rectangle of a pile's top card, or of its empty space. */
function topOf(id) {
  const pile = byId(id);
  if (pile.lastElementChild) return pile.lastElementChild.getBoundingClientRect();
  const { x, y } = pile.getBoundingClientRect();
  const { width, height } = byId("f1").getBoundingClientRect();
  return new DOMRect(x, y, width, height);
}

const topCards = (id, count) => [...byId(id).children].slice(-count);

function slide(card, from) {
  const to = card.getBoundingClientRect();
  const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, zIndex: 2 };
  const timing = { duration: SLIDE_MS, easing: "ease-out" };
  card.animate([start, { translate: "0 0", zIndex: 2 }], timing);
}

/** Draws a frame, and slides the cards of `transfers` to their new places. */
function drawTable(frame, transfers) {
  const origins = transfers.map(([source]) => topOf(source));
  for (const pile of all(".pile")) drawPile(pile, frame.texts[pile.id]);
  for (const facts of all("#table h2 span")) facts.textContent = frame.texts[facts.id];
  for (const [index, [, target, count]] of transfers.entries()) {
    for (const card of topCards(target, count)) slide(card, origins[index]);
  }
  for (const card of all(".moved")) card.classList.remove("moved");
  for (const [, target, count] of frame.arrows ? [] : frame.transfers) {
    for (const card of topCards(target, count)) card.classList.add("moved");
  }
}

function drawArrows() {
  const arrows = line.frames[step].arrows ?? {};
  for (const kind of ["played", "better"]) {
    const arrow = byId(`${kind}-arrow`);
    arrow.classList.toggle("shown", kind in arrows);
    if (kind in arrows) drawArrow(arrow, arrows[kind], kind === "played" ? 1 : -1);
  }
}

/** Arrows run low on the cards, so that ranks stay readable. `side` keeps two of them apart. */
function drawArrow(arrow, [source, target], side) {
  const table = byId("arrows").getBoundingClientRect();
  const [from, to] = [source, target].map(topOf).map((card) => ({
    x: card.x - table.x + card.width * (0.5 + 0.15 * side),
    y: card.y - table.y + card.height * 0.75,
  }));
  const via = {
    x: (from.x + to.x) / 2 + Math.abs(to.y - from.y) * 0.15 * side,
    y: (from.y + to.y) / 2 + Math.abs(to.x - from.x) * (0.12 - 0.05 * side),
  };
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  const size = topOf("f1").width * 0.38;
  const behindTip = (turn, length) =>
    `${to.x - length * Math.cos(angle + turn)},${to.y - length * Math.sin(angle + turn)}`;
  const [edge, shaft, head] = arrow.children;
  const curve = `M${from.x},${from.y} Q${via.x},${via.y} ${behindTip(0, size * 0.8)}`;
  edge.setAttribute("d", curve);
  shaft.setAttribute("d", curve);
  head.setAttribute("points", `${to.x},${to.y} ${behindTip(0.5, size)} ${behindTip(-0.5, size)}`);
}

// The words

/** Colours each card in a sentence, and names it for screen readers. */
function markCards(element) {
  element.innerHTML = element.innerHTML.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (face, rank, suit) => {
    const name = data.names[rank.replace("10", "T") + SUITS[suit]];
    // U+FE0E keeps phones from drawing the suit as an emoji.
    return `<span class="suit-${SUITS[suit]}" role="img" aria-label="${name}">${face}\uFE0E</span>`;
  });
}

function drawControls(frame) {
  const last = line.frames.length - 1;
  const progress = `${line === game ? "Move" : `${line.title}:`} ${step} of ${last}`;
  byId("controls").hidden = last === 0;
  byId("progress").textContent = progress;
  byId("caption").textContent = frame.caption;
  for (const id of ["progress", "caption"]) markCards(byId(id));
  Object.assign(byId("slider"), { max: last, value: step, ariaValueText: progress });
  for (const id of ["first", "back"]) byId(id).ariaDisabled = step === 0;
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = step === last;
  byId("felt").classList.toggle("side-line", line !== game);
  byId("leave").hidden = line === game;
  byId("leave").href = `#${line.leaves_at}`;
}

function drawReview(frame) {
  for (const note of all(".note")) note.hidden = note.id !== frame.note;
  if (chances.length === 0) return;
  byId("chance").textContent = chances[gameStep()];
  byId("plot").style.setProperty("--move", gameStep());
}

function markLinks() {
  for (const link of all("a[aria-current]")) link.removeAttribute("aria-current");
  for (const link of all(`:is(.line, #mistakes) a[href="#${line.prefix}${step}"]`)) {
    link.ariaCurrent = "step";
  }
  const list = byId("moves");
  if (!list) return;
  // The list is one stop for Tab, and the arrow keys move within it.
  const links = all("#moves a");
  const current = links[gameStep()];
  current.ariaCurrent = "step";
  for (const link of links) link.tabIndex = link === current ? 0 : -1;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  const { offsetTop: top, offsetHeight: height } = current;
  if (top < list.scrollTop || top + 2 * height > list.scrollTop + list.clientHeight) {
    list.scrollTop = top - list.clientHeight / 2 + height;
  }
}

// Stepping

const gameStep = () => (line === game ? step : line.leaves_at);

function show(newStep, newLine = line) {
  const wanted = Math.max(0, Math.min(newStep, newLine.frames.length - 1));
  const frame = newLine.frames[wanted];
  let transfers = [];
  if (newLine === line && wanted === step - 1) {
    transfers = line.frames[step].transfers.map(([source, target]) => [target, source, 1]);
  } else if (newLine === line ? wanted === step + 1 : wanted === 1 && newLine !== game) {
    transfers = frame.transfers;
  }
  [line, step] = [newLine, wanted];
  if (line !== game && byId("answer")) byId("answer").open = true;
  drawControls(frame);
  drawTable(frame, matchMedia("(prefers-reduced-motion)").matches ? [] : transfers);
  drawReview(frame);
  drawArrows();
  markLinks();
}

/** Shows a step that the reader asked for, and puts it in the address. */
function go(newStep, newLine = line) {
  show(newStep, newLine);
  // Browsers limit how often the address may change, and a held key would pass that limit.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${line.prefix}${step}`), 120);
}

function goToAddress(address) {
  const [, prefix, number] = address.match(/^#(.*?)(\d+)$/) ?? [];
  const found = data.lines.find((each) => each.prefix === prefix);
  if (address) go(found ? Number(number) : 0, found ?? game);
  else show(0, game);
}

function setAutoplay(isOn) {
  clearInterval(autoplayTimer);
  byId("play").ariaPressed = isOn;
  if (!isOn) return;
  const advance = () => {
    go(step + 1);
    if (step === line.frames.length - 1 || line.frames[step].arrows) setAutoplay(false);
  };
  autoplayTimer = setInterval(advance, AUTOPLAY_MS);
  if (step === line.frames.length - 1) go(0);
  else advance();
}

function goToMistake(direction) {
  const steps = [...game.frames.keys()].filter((each) => game.frames[each].arrows);
  const ahead = steps.filter((each) => (each - gameStep()) * direction > 0);
  if (ahead.length > 0) go(ahead.at(direction > 0 ? 0 : -1), game);
}

/** On a phone, the lists and the chart lie below the table. */
function bringTableIntoView() {
  if (byId("felt").getBoundingClientRect().top < 0) byId("felt").scrollIntoView();
}

const actions = {
  first: () => go(0),
  back: () => (step > 0 ? go(step - 1) : actions.leave()),
  forward: () => go(step + 1),
  last: () => go(Infinity),
  leave: () => go(gameStep(), game),
};
const keys = {
  home: actions.first,
  arrowleft: actions.back,
  arrowright: actions.forward,
  end: actions.last,
  escape: actions.leave,
  n: () => goToMistake(1),
  p: () => goToMistake(-1),
};

/** Listens for something that the reader does, which also stops the autoplay. */
function on(target, type, handle) {
  target?.addEventListener(type, (event) => {
    setAutoplay(false);
    handle(event);
  });
}

for (const id of ["first", "back", "forward", "last"]) on(byId(id), "click", actions[id]);
on(byId("slider"), "input", (event) => go(event.target.valueAsNumber));
// By now a step made just before may have written its own address over this one.
on(window, "hashchange", (event) => goToAddress(new URL(event.newURL).hash));
byId("play").addEventListener("click", () => setAutoplay(byId("play").ariaPressed !== "true"));

document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  setAutoplay(false);
  action();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setAutoplay(false);
  goToAddress(link.hash);
  bringTableIntoView();
});

on(byId("plot"), "click", (event) => {
  if (event.target.closest("a")) return;
  const { x, width } = byId("plot").getBoundingClientRect();
  go(Math.round(((event.clientX - x) / width) * (game.frames.length - 1)), game);
  bringTableIntoView();
});

let swipeStart;
on(byId("table"), "pointerdown", (event) => {
  swipeStart = event;
});
on(byId("table"), "pointerup", (event) => {
  const across = event.clientX - swipeStart?.clientX;
  const down = event.clientY - swipeStart?.clientY;
  swipeStart = undefined;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) {
    (across < 0 ? actions.forward : actions.back)();
  }
});

// Opening the answer puts its first line on the table, and closing it takes that off.
byId("answer")?.addEventListener("toggle", (event) => {
  if (!event.target.open) actions.leave();
  else if (line === game) go(0, data.lines[1]);
});

document.body.classList.add("scripted");
// A single position is there to be studied, so all of its cards are laid out.
if (byId("spread")) byId("spread").checked = game.frames.length === 1;
for (const element of all(".with-cards")) markCards(element);
setAutoplay(false);
goToAddress(location.hash);
new ResizeObserver(drawArrows).observe(byId("table"));
