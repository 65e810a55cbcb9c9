seed: 1
title: @home
