foundations: rest
base: 7
stock: 6H
