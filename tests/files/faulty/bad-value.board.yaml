fill: 1
tableau: [KD ·· QS]
reserve: full
