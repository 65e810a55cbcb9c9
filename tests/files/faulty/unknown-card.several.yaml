fill: 1
stock: "2C 3C 4C 5C 6C 7C 8C 10 H, 7h8s 11♥ joker"
