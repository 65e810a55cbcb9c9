seed: 1
redeals: 2
rules: {pile: 8}
expect: {score:0}
