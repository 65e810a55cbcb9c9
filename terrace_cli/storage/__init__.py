"""What is kept between runs: games as move files, and facts about them in a database."""
