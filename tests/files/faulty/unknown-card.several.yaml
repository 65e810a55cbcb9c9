fill: 1
stock: "1S 10 H, H7 7h8s 11♥ joker"
