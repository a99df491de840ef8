name: Critical Hits (Skill-based 3e)
img: feats/specialization
ruleset: skill-based
description: >-
  Rolled when a hit on a hull shows the weapon's critical number. Saves are against 10 plus the hull damage. To
  change it, import a copy, edit the rows, and choose the copy in the system's settings.
