midgame: true
foundations: rest
base: A
stock: QH
