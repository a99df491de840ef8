name: Lanceship
sailedBy: Humans
role: scout
tons: 9
cargo: 5
crew: { min: 2, max: 9, aboard: 7 }
relief: true
maneuverClass: B
armourRating: 7
material: thin-wood
keel: 120
beam: 20
helm: { kind: minor }
weapons:
  - { name: Deck medium ballista, weapon: medium-ballista, arcs: [fore, port, starboard] }
description: >-
  A narrow boat behind a steel guard and a long, striped spar, with pennons for a tail. Knights errant and
  dispatch riders fly it for the look of the thing. The lance is painted wood and no ram, so it jousts with
  its one ballista and wheels away for another pass.
