name: Critical Hits (Classic 3e)
img: feats/improved-critical
ruleset: classic
description: >-
  Rolled when a critical hit on a ship is confirmed. To change it, import a copy, edit the rows, and choose
  the copy in the system's settings.
