seed: 1
title: Club night #3
notes: Night  # a comment
tags: club #3
