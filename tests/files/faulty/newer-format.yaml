format: 2
shuffle: riffle
