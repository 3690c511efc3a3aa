# Endurance and Fate, with duels of one assault a paragraph.
scores:
  endurance: {start: 20, fatal: true}
  fate: {name: {en: FATE, fr: DESTIN}, negative: true}
tests:
  luck: {dice: 2d6, score: fate, reach: 7}
counters:
  inner-force: {name: {en: Inner force, fr: Force intérieure}}
fight:
  round:
    - strike 2d6 + bonus against foe defence for blow
    - each foe; riposte 2d6 against guard for foe damage
  duel: true
  parry: 2
  force: inner-force
