seed: 1
rules: {piles: 3}
