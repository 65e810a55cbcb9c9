"""The last stages: the cards, the position, the moves and what the file expects of them."""
