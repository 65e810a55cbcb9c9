deal: other.yaml
game: wood
