name: Blade
sailedBy: Mercenaries
role: raider
tons: 1
cargo: 0
crew: { min: 1, max: 4, aboard: 4 }
maneuverClass: A
armourRating: 4
material: metal
keel: 20
beam: 20
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Bow greek fire projector, weapon: greek-fire-projector, arcs: [fore] }
description: >-
  Two steel crescents and a spike, with a tank of greek fire where a cabin should be. Its crew of four lie
  shoulder to shoulder and are paid in advance. It outturns almost anything and must come close enough to
  touch, so it burns its target on the first pass or does not come home.
