# Any rule value can be changed. "terrace rules wood --format json" shows them all.
format: 1
game: wood
title: "Club night #3"  # without the quotes, the # would start a comment
rules:
  reserve: 13
  redeals: 1
  reserve-to-tableau: true
seed: 2
