name: Mosquito
sailedBy: Smugglers
role: scout
tons: 6
crew: { min: 1, max: 6, aboard: 3 }
maneuverClass: C
armourRating: 5
material: thin-wood
keel: 100
beam: 15
helm: { kind: minor }
nonCombatant: true
weapons: []
description: >-
  A needle of a boat with two narrow wings and long, folding legs. Smugglers and message runners like it
  because one pilot can fly it and land it almost anywhere. The long snout is only a spar: when shooting
  starts, the mosquito leaves.
