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
slots:
  first: { level: 1, value: 5, max: 5 }
  third: { level: 3, value: 4, max: 4 }
attacks:
  fireball: { name: Fireball, damage: 9d6, dc: 16, range: 760, marks: 6, area: 20, fire: true, spellLevel: 3 }
  missiles: { name: Magic missile, damage: 5d4+5, damageType: force, range: 190, spellLevel: 1 }
  dagger: { name: Dagger, damage: 1d4, bonus: 4 }
description: >-
  A wizard who turned privateer to pay for her library. At the helm she drives a ship hard; on deck she
  would rather be throwing fire.
