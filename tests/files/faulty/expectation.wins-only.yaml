midgame: true
base: A
foundations: rest
reserve: KS KH
waste: KD
expect: {wins-only: [KH f]}
