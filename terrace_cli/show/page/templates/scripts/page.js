// What every script of a page uses. Nothing in them knows the rules of the game.

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

/** What script_data.py wrote into the page. */
export const data = JSON.parse(byId("data").dataset.json);

const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** Colours each card in an element's text, and names it for screen readers. */
function markCards(element) {
  element.innerHTML = element.innerHTML.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (face, rank, suit) => {
    const name = data.names[rank.replace("10", "T") + SUITS[suit]];
    // U+FE0E keeps phones from drawing the suit as an emoji.
    return `<span class="suit-${SUITS[suit]}" role="img" aria-label="${name}">${face}\uFE0E</span>`;
  });
}

export function write(element, text) {
  element.textContent = text;
  markCards(element);
}

/** Returns a card's rank and suit, such as "10♥" for "TH". */
export function faceOf([rank, suit]) {
  return rank.replace("T", "10") + Object.keys(SUITS).find((sign) => SUITS[sign] === suit);
}

/** Returns the diagrams with these numbers. Each is stored as its changes from the one before. */
export function diagramsAfter(diagram, numbers) {
  let texts = diagram?.texts;
  return numbers.map((number) => {
    texts = { ...texts };
    for (const [id, [kept, added]] of Object.entries(data.diagrams[number].changes)) {
      texts[id] = (texts[id] ?? "").slice(0, kept) + added;
    }
    return { transfers: [], notes: [], ...data.diagrams[number], texts };
  });
}

/** Returns a key's name in lower case. A letter of another alphabet is named by its place. */
export function keyOf(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || byId("help").open) return undefined;
  const isLatin = /^[ -~]+$/.test(event.key);
  return (isLatin ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
}

document.body.classList.add("scripted");
for (const element of all(".with-cards")) markCards(element);
