name: Craft Shop
kind: craft-shop
description: >-
  A forge, a lathe and a wall of spare parts. While it works, the crew make every repair roll with
  advantage.
