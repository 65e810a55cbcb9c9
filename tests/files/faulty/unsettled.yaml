seed: 42
expect: {winnable: true}
