name: Captain Ysolde Marrow
img: crew/captain
level: 8
baseAttack: 8
armourClass: 17
hitPoints: 58
abilities: { dexterity: 12, intelligence: 13 }
saves: { fortitude: 7, reflex: 3, will: 4 }
skills:
  { leadership: 11, heal: 3, repair: 8, pilot: 6, spot: 7, hide: 2, driving: 4, strength: 4, technology: 6 }
ranks: { siegeEngineer: 4, shipwright: 7 }
feats:
  - { feat: proficiency, family: catapult }
  - { feat: proficiency, family: ballista }
initiative: 5
attacks:
  sabre: { name: Sabre, damage: 1d8+3, bonus: 11 }
  potion: { name: Healing draught, kind: healing, damage: 2d8+3, uses: 3 }
description: >-
  Twenty years a convoy escort, and never late. She walks the deck through every fight, and takes a place at
  any weapon that is short of hands.
