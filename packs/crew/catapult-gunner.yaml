name: Gunner Brunna Flint
img: crew/gunner
level: 8
baseAttack: 8
armourClass: 15
hitPoints: 62
abilities: { dexterity: 11, intelligence: 12 }
saves: { fortitude: 8, reflex: 2, will: 3 }
skills: { leadership: 3, heal: 2, repair: 7, spot: 2, strength: 6, technology: 5 }
ranks: { siegeEngineer: 11 }
feats:
  - { feat: proficiency, family: catapult }
  - { feat: focus, family: catapult }
  - { feat: specialization, family: catapult }
  - { feat: improved-critical, family: catapult }
initiative: 0
attacks:
  crossbow:
    { name: Heavy crossbow, damage: 1d10, damageType: piercing, bonus: 6, range: 120, longRange: 1200 }
  maul: { name: Maul, damage: 1d10+3, bonus: 6 }
description: >-
  A dwarf who learned her trade on castle walls and finds ships flimsy by comparison. Seat her first at a
  catapult, so that she leads its crew.
