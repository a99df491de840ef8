# Five heroes on one ship: a helmsman, a captain, a gunner, an archer and a caster. The raiders have a mage of their own.
name: A party of five
ruleset: classic
options: { crewActions: true, morale: true, heroes: true }
ships:
  - id: squidship
    ship: squidship
    side: Heroes
    played: true
    fearless: true
    position: { q: 0, r: 3, heading: 3 }
    speed: 2
    crew:
      captain: [captain]
      helm: [helmsman]
      lookout: [archer]
      Bow heavy catapult: [catapult-gunner]
      deck: [wizard]
  - id: nautiloid
    ship: nautiloid
    side: Raiders
    position: { q: 1, r: -1, heading: 0 }
    speed: 2
    crew:
      deck: [mage]
  - id: wasp
    ship: wasp
    side: Raiders
    position: { q: -2, r: -1, heading: 0 }
    speed: 2
  - id: lamprey
    ship: lamprey
    side: Raiders
    position: { q: 3, r: -2, heading: 0 }
    speed: 2
commands:
  - { type: delegate, ship: nautiloid, on: true, wholeSide: true }
  - { type: start, dice: { initiative: [17, 11, 6, 3] } }
