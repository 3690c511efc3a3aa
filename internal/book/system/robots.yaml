# The classic rules, with robots to pilot.
rules: classic
robots: true
items:
  sword: {name: {en: sword, fr: épée}}
counters:
  pills: {name: {en: Vigour pills, fr: Pilules de Vigueur}, aliases: [pilules], start: 5, heals: 1}
hero:
  items: [sword]
