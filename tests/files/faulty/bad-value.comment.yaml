seed: #42
