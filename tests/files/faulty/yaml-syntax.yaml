seed: 1
title: Club night: round 2
