game: wood
seed 1
title: A
