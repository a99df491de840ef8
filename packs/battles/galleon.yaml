# Both ships open at distance 3, where their slug throwers and their rockets all reach.
name: Lamp oil and rockets
ruleset: galleon
galleons:
  - id: brig
    galleon: lantern-brig
    side: Lamplighters
    crew:
      helm: [helmsman]
      Slug thrower: [ballista-gunner]
      Rocket rack: [catapult-gunner]
      deck: [captain]
  - id: frigate
    galleon: corsair-frigate
    side: Corsairs
commands:
  - { type: start }
