# The Wasp lies in the channel as bait. Keelbiters strike first, from behind a rock, and the Squidship waits behind another.
name: The bait in the reef
ruleset: classic
options: { crewActions: true, morale: true }
ships:
  - id: hammership
    ship: hammership
    side: Navy
    played: true
    fearless: true
    hull: { value: 42, max: 60 }
    position: { q: 0, r: 3, heading: 3 }
    speed: 2
    crew:
      captain: [captain]
      helm: [helmsman]
      lookout: [lookout]
      Bow heavy catapult: [catapult-gunner]
      Midships heavy catapult: [loader]
      deck: [sorcerer]
  - id: wasp
    ship: wasp
    side: Wreckers
    position: { q: 0, r: -3, heading: 0 }
    speed: 0
    hull: { value: 12, max: 18 }
    crew:
      Dorsal heavy ballista: [ballista-gunner]
  - id: keelbiter
    ship: keelbiter
    side: Wreckers
    position: { q: 3, r: 3, heading: 2 }
    speed: 3
  - id: mate
    ship: keelbiter
    name: Keelbiter's mate
    side: Wreckers
    position: { q: -3, r: 2, heading: 0 }
    speed: 3
  - id: squidship
    ship: squidship
    side: Wreckers
    position: { q: 3, r: -4, heading: 1 }
    speed: 0
    hull: { value: 34, max: 45 }
    helm: { kind: major }
    hands: { grade: trained }
    crew:
      helm: [mage]
      deck: [marine]
terrain:
  - kind: asteroid
    hexes:
      [
        { q: 2, r: 3 },
        { q: 2, r: -2 },
        { q: 3, r: -2 },
        { q: -2, r: 1 },
        { q: -2, r: 2 },
        { q: -1, r: -4 },
        { q: 5, r: 0 },
        { q: -4, r: 6 },
      ]
  - kind: rubble
    hexes:
      [
        { q: 0, r: 0 },
        { q: -1, r: 1 },
        { q: 2, r: 2 },
        { q: 4, r: -2 },
        { q: 5, r: 1 },
        { q: 0, r: -5 },
        { q: -3, r: 6 },
      ]
  - kind: nebula
    hexes:
      [
        { q: -2, r: -1 },
        { q: -2, r: -2 },
        { q: -3, r: 0 },
        { q: -3, r: -1 },
        { q: -3, r: -2 },
        { q: -4, r: 0 },
        { q: -4, r: 1 },
      ]
  - kind: dead-magic
    hexes: [{ q: 2, r: 0 }, { q: 3, r: 0 }]
commands:
  - {
      type: encounter,
      approaches: [{ ship: squidship, hiding: true, finish: unreflective }],
      dice: { check: [10, 10, 10, 10, 10], opposed: [10] },
    }
  - { type: delegate, ship: wasp, on: true, wholeSide: true }
  - { type: start }
