seed: 42
expect: {status: won, score: 104}
