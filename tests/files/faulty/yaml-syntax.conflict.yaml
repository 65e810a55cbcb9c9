game: wood
<<<<<<< HEAD
seed: 1
=======
seed: 2
>>>>>>> other
