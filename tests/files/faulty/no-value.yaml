game: balcony
seed: 1
rules: {reserve-to-tableau}
expect: {winnable}
