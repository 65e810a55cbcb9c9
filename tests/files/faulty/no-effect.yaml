game: wood
rules: {offered: 3, strict-redeal: true}
seed: 1
