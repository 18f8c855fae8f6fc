# An ambush: the outlaws add 5 to initiative, which may earn them the extra round, and only the
# captain sees the first blow coming. The gear is our own, not the game's.
system: pentagram
name: Ambush in the hollow way
distance: 3
sides:
  - name: Escort
    players: true
    aware: false
    fighters:
      - name: Captain
        aware: true
        physique: 4
        agility: 4
        melee: 7
        strength: 4
        endurance: 5
        protection: 6
        strength_bonus: 1
        weapons:
          - {name: Sword, damage: 4, bonus_damage: 2}
          - {name: Thrust at a gap, attribute: agility, damage: 6, bonus_damage: 2, needs_edge: 1}
      - name: Guard
        count: 2
        physique: 4
        melee: 5
        protection: 5
        toughness: 5
        weapons:
          - {name: Halberd, damage: 5, bonus_damage: 2, reach: 2, properties: [unwieldy]}
  - name: Outlaws
    surprises: unprepared
    morale: 0.6
    fighters:
      - name: Chief
        agility: 4
        presence: 4
        melee: 6
        acrobatics: 5
        protection: 3
        toughness: 4
        weapons:
          - {name: Sabre, attribute: agility, damage: 4, bonus_damage: 2, properties: [flexible]}
      - name: Outlaw
        count: 4
        melee: 4
        weapons:
          - {name: Hatchet, damage: 4}
