fill: 1
stock: Herz7 Pik8 Karo9 Kreuz10
