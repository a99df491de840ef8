name: Weapons Deck
kind: weapons-deck
description: >-
  A mount for one weapon, with its ammunition stacked close by. When it is knocked out, that explodes on 1
  or 2 on a d20, for 1d10 to each neighbour.
