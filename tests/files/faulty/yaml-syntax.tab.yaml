seed: 1
moves:
	- draw
