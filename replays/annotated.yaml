# A game with marks, notes, variations and checkpoints. "terrace replay --step" goes through them.
format: 1
deal: ../deals/endgame.yaml
moves:
  - move: JH r-f!
    note: |
      Both red jacks fit the only black ten that is home.
      The other black ten lies under this jack, so this one must go first.
    instead:
      - - move: JD t1-f??
          note: Now J♥ needs T♣, which it covers.
          expect: {winnable: false}
      - - QC w-t2!?
        - move: JH r-f
          note: The queen's move did no harm, but it only put off the choice.
          instead:
            - - JD t1-f??
          expect: {winnable: true}
    expect: {reserve: KD TC}
  - move: TC r-f
    note: This makes room for the other jack.
  - JD t1-f
  - move: QS t1-f
    expect: {score: 101, t1: []}
  - QC w-f
  - KH t2-f
  - KD r-f
expect: {status: won}
