name: Lookout Wren Halloway
img: crew/lookout
level: 2
baseAttack: 1
armourClass: 14
hitPoints: 10
abilities: { dexterity: 17, intelligence: 11 }
saves: { fortitude: 0, reflex: 6, will: 1 }
skills: { heal: 4, repair: 2, spot: 10, hide: 6, driving: 2, technology: 2 }
feats:
  - { feat: proficiency, family: ballista }
initiative: 3
attacks:
  bow: { name: Shortbow, damage: 1d6, bonus: 6, range: 600 }
description: >-
  She can tell a sail from a star a full minute before anyone else, and sleeps in the rigging to prove that
  she never falls.
