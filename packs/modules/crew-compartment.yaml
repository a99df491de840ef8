name: Crew Compartment
kind: crew-compartment
description: >-
  Hammocks, a galley and a place to be out of the way. Losing it sets nothing off, which makes it a good
  thing to put between a hold and a magazine.
