name: Moth Skiff
sailedBy: Merchants
role: scout
size: 1
speedRating: 9
defence: 18
modules:
  - { module: helm-3, row: 1, column: 0 }
description: >-
  A seat, a tiller and two wings. It carries letters and one brave courier, and its whole defence is that
  nothing can catch it.
