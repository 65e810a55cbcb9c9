midgame: true
foundations: rest
base: A
reserve: QH KS
expect: {winnable: true}
