fill: 1
Talon: 7H
Terrace: 8S
place: x
