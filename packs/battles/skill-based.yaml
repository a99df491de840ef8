# The wasp lies dark and still, bow on, where the tradesman's lookout will hardly see it.
name: A shadow off the bow
ruleset: skill-based
ships:
  - id: tradesman
    ship: tradesman
    side: Traders
    hull: { value: 23, max: 25 }
    position: { q: 0, r: 0, heading: 5 }
    speed: 2
    crew:
      helm: [helmsman]
      captain: [captain]
  - id: wasp
    ship: wasp
    side: Pirates
    position: { q: 7, r: -1, heading: 2 }
    speed: 0
    crew:
      helm: [mage]
      lookout: [lookout]
      Dorsal heavy ballista: [ballista-gunner]
commands:
  - type: encounter
    approaches: [{ ship: wasp, hiding: true, finish: unreflective, hide: 2 }]
    dice: { check: [6, 12], opposed: [15] }
  - { type: start }
