seed: 1
title: *Best* deal
