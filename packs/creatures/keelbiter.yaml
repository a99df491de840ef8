name: Keelbiter
sailedBy: Monsters
role: predator
tons: 8
body: 12
rating: 4
maneuverClass: B
armourRating: 7
material: leather
keel: 45
beam: 15
grade: average
attack: 5
save: 3
attacks:
  - { name: Bite, img: weapons/bite, arcs: [fore], range: 1, hull: 1d4, personnel: 2d8, threat: 19 }
description: >-
  A shark of the void, as long as a longboat, that has learned what is kept inside ships. It darts in, tears
  out a mouthful of planking and is gone before the catapult comes round. One is a nuisance, but they hunt in
  threes and fours.
