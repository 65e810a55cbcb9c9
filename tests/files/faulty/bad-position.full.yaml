game: balcony
midgame: true
base: A
foundations: full full full QH
reserve: KS KC
