# The rules of the Salt Road books. A book names this file with `system:`.
rules: own
scores:
  blade: 1d6+4
  nerve: 1d6+6
  breath: {start: 2d6+10, fatal: true}
tests:
  nerve: {dice: 2d6, cost: 1}
enemies: [blade, breath]
tables:
  harm:
    columns: [-2 or less, -1 to 1, 2 or more]
    rows:
      1-2: [0, 0, 1]
      3-4: [1, 2, 2]
      5-6: [2, 3, 4]
fight:
  round:
    - roll 1d6; deal harm(roll, blade + bonus - foe blade)
    - each foe; foe roll 1d6; take harm(foe roll, foe blade - blade)
  flight: 2
