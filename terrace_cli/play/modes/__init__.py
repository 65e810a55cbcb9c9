"""What typed moves mean, and the commands that belong to each state of play."""
