# The shortest way to share a deal: a seed gives the same cards on every machine.
# This is the deal of "terrace play --seed 42".
format: 1
game: terrace
seed: 42
