name: Sidewheeler
sailedBy: Gnomes
role: scout
tons: 30
crew: { min: 20, max: 30, aboard: 26 }
maneuverClass: E
armourRating: 7
material: metal
keel: 120
beam: 25
helm: { kind: minor }
nonCombatant: true
weapons: []
description: >-
  Two great paddle wheels churn at nothing on either side of a heap of boilers, chimneys and afterthoughts.
  Its gnomish crew can explain every part, usually all at once. It mounts no weapons and is dangerous
  chiefly to those aboard.
