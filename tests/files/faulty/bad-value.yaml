seed: -1
title: [draft]
midgame: maybe
rules:
  decks: 5
  spaces: auto-stok
expect: won
