game: wood
title: No cards
