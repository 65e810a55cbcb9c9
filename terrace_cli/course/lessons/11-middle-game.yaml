title: The middle game
notes: >-
  A real opening, just after the base was chosen. Cards that lie alone can often be stacked, and
  each one that moves leaves a space. But only one card moves at a time, so the order matters.
midgame: true
base: 6
foundations: 6S
reserve: 2D 2H KD 8H 5D 7H 4D 7S 7H AH 9S
tableau: [KD, TH, QD, JS, TS, 2D, 2C, 2S, 9S]
fill: 1
expect:
  wins: ["JS t4-t3, TH t2-t3, 9S t9-t3"]
lesson:
  goal: {spaces: 3}
  may-draw: false
  idea: Four of the cards make a run. Which of them must move first?
  risky: [TH t2-t4, 9S t9-t2]
  warning: That makes one space, but the card that it covers can no longer move to make another.
  moral: To make several spaces at once, move the highest card first, and the lower ones after it.
---
notes: >-
  The waste's J♣ is a late card, and you have only one space, so the rule says to keep it. But a
  space is not spent if it comes straight back. Look at the card under J♣, and at where that one
  could go.
midgame: true
base: A
foundations: 3H 2C 3S AS
reserve: QS 9S TH 7C 8H 9D 6C 5H
tableau: [KS, 9H 8C, [], 7S 6H, TC 9D, KD QC, 6D, 9S 8H, 7H 6C]
waste: 5D 8S JD KH QH JC
fill: 1
expect:
  wins: ["JC w-t3, QH w-t1, JC t3-t1"]
lesson:
  goal: {waste: 4, spaces: 1}
  may-draw: false
  idea: Once Q♥ is on a pile, a black jack can go on it.
  risky: [draw]
  warning: That buries two cards that you could play, at no cost in spaces.
  moral: >-
    The waste is two cards shorter, and you still have the space. Look for this before you draw over
    a late card.
---
notes: >-
  The reserve's 6♥ needs 1: a black 5. It would cost both your spaces to dig one out of the waste.
  Could you wait for one instead? Type "unseen", which counts the cards that are still in the stock,
  and see.
midgame: true
base: A
foundations: 7C 6D 4H 2D 5H 3D 2C
reserve: KS 9D QC 8S 7D 6H
tableau: [9H 8C, [], QD JS, KH, TC 9D, [], JD, TS 9H, KD]
waste: 5S TD 9S TH 7H 5C JH KC
fill: 1
expect:
  wins: ["KC w-t2, JH w-t6, 5C f, 6H f"]
lesson:
  goal: {reserve: 5}
  may-draw: false
  idea: No black 5 is left in the stock. Where is the nearest one?
  risky: [draw]
  warning: >-
    No black 5 is left in the stock, so no draw can bring one. It only buries 5♣ deeper than two
    spaces can reach.
  moral: Before you wait for a card, ask "unseen" whether it can still come.
