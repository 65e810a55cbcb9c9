title: "Club night
seed: 1
