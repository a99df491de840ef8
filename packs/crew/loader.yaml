name: Loader Pim Tallow
img: crew/loader
level: 3
baseAttack: 2
armourClass: 14
hitPoints: 16
abilities: { dexterity: 15, intelligence: 14 }
saves: { fortitude: 2, reflex: 5, will: 2 }
skills: { leadership: 1, heal: 1, repair: 6, spot: 1, strength: 7, technology: 2 }
ranks: { siegeEngineer: 3 }
feats:
  - { feat: proficiency, family: catapult }
  - { feat: loader, family: catapult }
initiative: 2
attacks:
  pin: { name: Belaying pin, damage: 1d6+2, bonus: 4 }
description: >-
  A gnome with a song for every step of the drill, each a little faster than is safe. A catapult that he
  leads is ready a turn sooner.
