name: Wasp
sailedBy: Lizardfolk, Pirates
role: raider
tons: 18
crew: { min: 8, max: 18, aboard: 15 }
relief: true
maneuverClass: D
armourRating: 6
material: thick-wood
keel: 80
beam: 20
helm: { kind: minor }
weapons:
  - { name: Dorsal heavy ballista, weapon: heavy-ballista, arcs: [fore, port, starboard] }
description: >-
  A hunched, narrow-waisted raider on six landing legs, its belly banded yellow and black. Lizardfolk and
  pirates keep the hold warm and the crew hungry. It must come close to sting with its heavy ballista, and
  its own tail blocks any shot astern.
