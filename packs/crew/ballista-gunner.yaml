name: Gunner Sethis Reed
img: crew/gunner
level: 4
baseAttack: 4
armourClass: 15
hitPoints: 28
abilities: { dexterity: 14, intelligence: 10 }
saves: { fortitude: 5, reflex: 3, will: 1 }
skills: { leadership: 2, heal: 1, repair: 4, spot: 3, strength: 4, technology: 2 }
ranks: { siegeEngineer: 6 }
feats:
  - { feat: proficiency, family: ballista }
  - { feat: focus, family: ballista }
  - { feat: specialization, family: ballista }
initiative: 2
attacks:
  cutlass: { name: Cutlass, damage: 1d6+1, bonus: 6 }
description: >-
  A lizardfolk raider who can lie behind a ballista for an hour without blinking, waiting for the range to
  close.
