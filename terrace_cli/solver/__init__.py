"""The solver, the fair player, and what is built on them."""
