name: Mage Ilvane Sorrel
img: crew/mage
level: 9
casterLevel: 9
baseAttack: 4
armourClass: 13
hitPoints: 24
abilities: { dexterity: 14, intelligence: 17 }
saves: { fortitude: 3, reflex: 5, will: 7 }
skills: { leadership: 2, heal: 6, repair: 3, pilot: 7, spot: 2, hide: 8, driving: 5, technology: 4 }
feats:
  - { feat: ramming-focus }
initiative: 2
attacks:
  fireball: { name: Fireball, damage: 9d6, dc: 16, range: 760, marks: 6, fire: true }
  missiles: { name: Magic missile, damage: 5d4+5, range: 190 }
  dagger: { name: Dagger, damage: 1d4, bonus: 4 }
description: >-
  A wizard who turned privateer to pay for her library. At the helm she drives a ship hard; on deck she
  would rather be throwing fire.
