"""The last stages of reading, which check the cards, the moves and what the file expects."""
