name: Caravel
sailedBy: Groundlings
role: trader
tons: 10
crew: { min: 8, max: 10, aboard: 10 }
maneuverClass: F
armourRating: 9
material: thick-wood
keel: 70
beam: 20
helm: { kind: minor }
weapons:
  - { name: Deck medium ballista, weapon: medium-ballista, arcs: [fore, port, starboard] }
description: >-
  A small coastal trader with slanted sails and salt still in its seams. Groundling crews bolt a helm to the
  deck and take it up to see what is there. It turns like a barn, and its one ballista is mostly a comfort
  to the passengers.
