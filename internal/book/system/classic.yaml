# Skill, Stamina and Luck, with fights in rounds.
scores:
  skill: {start: 1d6+6, name: {en: SKILL, fr: HABILETÉ}}
  stamina: {start: 2d6+12, name: {en: STAMINA, fr: ENDURANCE}, fatal: true}
  luck: {start: 1d6+6, name: {en: LUCK, fr: CHANCE}}
tests:
  luck: {dice: 2d6, cost: 1}
  skill: {dice: 2d6}
fight:
  round:
    - clash 2d6 + strength against 2d6 + foe strength
  wound: 2
  flight: 2
  luck: true
