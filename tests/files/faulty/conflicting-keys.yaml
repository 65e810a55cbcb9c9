deck: 7H
fill: 1
stock: 8S
