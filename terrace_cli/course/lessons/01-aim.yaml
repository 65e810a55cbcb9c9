title: The aim
notes: >-
  You win by moving all 104 cards "home", to the eight foundations in the rows marked "chain". Seven
  are full, and one has reached T♠ (T is ten). A foundation goes up a rank at a time, red on black
  and black on red. Type 3 and Enter to send home the card on pile t3. Then send the other two.
midgame: true
base: A
foundations: rest
tableau: [QS, KD, JH]
expect:
  wins: ["JH f, QS f, KD f"]
lesson:
  idea: After a black ten comes a red jack. Type the number of the pile that has one.
  moral: That is a win. Every game ends like this, with the last card going home.
---
notes: >-
  All the foundations of a game start from one rank, the base, which the top line names. Here it is
  4, so a foundation runs 4, 5, 6 and on up, and is full at 3. An ace follows a king. If a card goes
  somewhere that you did not mean, type "undo".
midgame: true
base: 4
foundations: rest
tableau: [2S, KC, 3D, AH]
expect:
  wins: ["KC f, AH f, 2S f, 3D f"]
lesson:
  idea: After the queen comes the king, then the ace, then the 2.
  moral: >-
    Ranks just above the base go home early, and ranks just below it go home late. In most of these
    lessons the base is the ace, so low cards are early and kings are last.
---
notes: >-
  The reserve is the terrace that gives the game its name. You may play only its top card, in
  brackets on the right, and only to a foundation. The figure under a card counts the cards that
  must go home before it fits. Type r to play the top card, when its turn comes.
midgame: true
base: A
foundations: rest
reserve: KS JC
tableau: [QH, TD]
expect:
  wins: ["TD f, JC f, QH f, KS f"]
lesson:
  idea: The reserve's top card can go home as soon as the card one rank below it is there.
  moral: >-
    A real game starts with 11 cards in the reserve, and most games are won or lost there. An arrow
    marks a foundation that is kept low enough for a reserve card, as lesson 6 will explain.
