// Playing a puzzle. Python has judged every move that is offered, and this shows its replies.

import { drawArrows } from "./arrows.js";
import { drawButtons, keys, showCommentary } from "./controls.js";
import { offerMoves } from "./hand.js";
import { all, byId, data, diagramsAfter, write } from "./page.js";
import {
  at,
  game,
  jumpTo,
  lines,
  shownDiagram,
  stepTo,
  toggleAutoplay,
  watch,
} from "./stepping.js";

const TAKE_BACK_MS = 1600;
const FINISH_MS = 280;

const { positions, sentences } = data.puzzle;
const answerLine = lines.find((line) => line.prefix === "answer-");
const refutation = { prefix: "why-", title: "How it fails", parent: game };
const nothingUsed = { wrongMoves: 0, hints: 0, answer: false };
let used = { ...nothingUsed };
let takeBackTimer;

// The line of the game holds the reader's own moves. Each diagram has its `turn`: the position,
// and the reply to the move that led there. A move that is to be taken back has none.
game.diagrams[0].turn = { position: positions[0], reply: {}, hintsGiven: 0 };
let lastTurn;

const isOnTrial = () => at.line === game && !shownDiagram().turn;

function say({ tone = "", heading = "", text = "", buttons = [] }) {
  byId("reply").className = tone;
  write(byId("reply-heading"), heading);
  write(byId("reply-text"), text);
  for (const button of all("#reply .button")) button.hidden = !buttons.includes(button.id);
  showCommentary();
}

function howItWent() {
  const count = (number, noun) => `${number || "no"} ${noun}${number === 1 ? "" : "s"}`;
  const help = `${count(used.wrongMoves, "wrong move")} and ${count(used.hints, "hint")}`;
  return `Solved, with ${help}${used.answer ? ", after seeing the answer" : ""}.`;
}

function takeBack() {
  if (isOnTrial()) stepTo(at.step - 1);
}

/** Puts diagrams after the one that is shown, in place of any others, and shows the first. */
function continueWith(diagrams) {
  game.diagrams.splice(at.step + 1, game.diagrams.length, ...diagrams);
  stepTo(at.step + 1);
}

function follow(diagram, position, reply) {
  const finish = diagramsAfter(diagram, position.finish ?? []);
  if (position.finish) {
    const buttons = ["again", "next-page", finish.length > 0 && "finish"];
    Object.assign(reply, { tone: "solved", heading: howItWent(), buttons });
  }
  const turn = { position, reply, hintsGiven: 0 };
  continueWith([diagram, ...finish].map((each) => ({ ...each, turn })));
}

function tryOut([move, ...failure], reply) {
  if (failure.length > 0) {
    const start = { ...shownDiagram(), caption: "The position.", transfers: [] };
    lines.push(Object.assign(refutation, { leaves_at: at.step, diagrams: [start, ...failure] }));
    reply.buttons = ["show-why"];
  }
  if (reply.tone === "wrong") used.wrongMoves += 1;
  continueWith([move]);
  say(reply);
  document.body.classList.toggle("losing", reply.tone === "wrong");
  takeBackTimer = setTimeout(takeBack, TAKE_BACK_MS);
}

function play({ tone, words, next, numbers }) {
  const diagrams = diagramsAfter(shownDiagram(), numbers);
  const [heading, text] = words.map((number) => sentences[number]);
  lines.length = data.lines.length; // without the last refutation
  if (next === null) tryOut(diagrams, { tone, heading, text });
  else follow(diagrams[0], positions[next], { tone, heading, text });
}

/** Gives the next of three hints: the idea, the card, and the move. */
function hint() {
  takeBack();
  const { turn } = shownDiagram();
  const { hints, best } = (at.line === game && turn.position) || {};
  if (!hints) return;
  if (turn.hintsGiven < hints.length) {
    turn.hintsGiven += 1;
    used.hints += 1;
  }
  const heading = `Hint ${turn.hintsGiven} of ${hints.length}.`;
  say({ tone: "hint", heading, text: sentences[hints[turn.hintsGiven - 1]] });
  if (turn.hintsGiven > 1) byId(best[0]).lastElementChild?.classList.add("hinted");
  if (turn.hintsGiven > 2) drawArrows({ better: best });
}

function startAgain() {
  used = { ...nothingUsed };
  stepTo(0);
  game.diagrams.length = 1;
  game.diagrams[0].turn.hintsGiven = 0;
  drawButtons();
}

function showRefutation() {
  takeBack();
  jumpTo(refutation, 1);
}

watch(() => {
  if (!isOnTrial() && !game.diagrams.at(-1).turn) {
    clearTimeout(takeBackTimer);
    game.diagrams.pop();
    drawButtons();
  }
  const turn = at.line === game ? shownDiagram().turn : undefined;
  if (turn && turn !== lastTurn) say(turn.reply);
  lastTurn = turn ?? lastTurn;
  used.answer ||= at.line !== game && at.line !== refutation;

  const { moves = [], hints } = turn?.position ?? {};
  offerMoves({
    moves: moves.map(([source, target, tone, words, next, numbers]) => {
      return { source, target, tone, words, next, numbers };
    }),
    play,
    refuse: (text) => say({ tone: "refused", text }),
    prepare: takeBack,
  });
  for (const card of all(".hinted")) card.classList.remove("hinted");
  byId("hint").setAttribute("aria-disabled", !hints && !isOnTrial());
  document.body.classList.remove("losing");
});

keys.h = hint;
const clicks = {
  hint,
  answer: () => jumpTo(answerLine, 0),
  finish: () => toggleAutoplay(FINISH_MS),
  "show-why": showRefutation,
  again: startAgain,
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
