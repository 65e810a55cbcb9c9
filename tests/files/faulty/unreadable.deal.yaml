deal: nowhere.yaml
moves: [draw]
