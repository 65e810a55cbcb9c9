fill: 1
stock: 2C BH 3C DS 4C
