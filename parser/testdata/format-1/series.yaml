rules: own
scores:
  might: 1d6+3
  life: {start: 2d6+8, fatal: true, name: {en: LIFE, fr: VIE}}
  wits: {start: 1d6+5, max: 12}
tests:
  wits: {dice: 2d6, cost: 1}
enemies: [might, life]
fight:
  round:
    - roll 1d10; if roll <= might; deal 3
    - each foe; foe roll 1d10; if foe roll <= foe might; take 2
  flight: 1
always:
  - when wounded; if not shield; wits -1
bag: 3
items:
  shield: {name: round shield}
counters:
  coins: 4
codewords: [ember]
disciplines: [tracking]
