seed: 1
moves: []
expect: {checksum: "0123abcd"}
