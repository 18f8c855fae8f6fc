# Open ground with archers on both sides, on a moor that slows whoever fails a check.
# The gear and the spell are our own, not the game's.
system: pentagram
name: Arrows on the moor
distance: 40
bad_ground: {difficulty: 1, failure: shorter_move}
sides:
  - name: Wardens
    players: true
    fighters:
      - name: Torun
        physique: 4
        melee: 6
        acrobatics: 4
        strength: 3
        endurance: 5
        protection: 5
        shield: true
        weapons:
          - {name: Spear, damage: 4, bonus_damage: 2, reach: 2}
      - name: Eskil
        agility: 4
        dexterity: 4
        shooting: 6
        melee: 3
        acrobatics: 5
        protection: 3
        toughness: 4
        weapons:
          - {name: Longbow, kind: shot, damage: 4, bonus_damage: 2}
          - {name: Knife, attribute: agility, damage: 2, properties: [small]}
      - name: Ylva
        presence: 5
        sorcery: 5
        melee: 2
        weapons:
          - {name: Ember, kind: shot, attribute: presence, skill: sorcery, damage: 3, range: 25}
          - {name: Staff, damage: 3}
  - name: Reivers
    morale: 0.6
    fighters:
      - name: Reiver
        count: 4
        physique: 4
        melee: 4
        acrobatics: 4
        protection: 3
        toughness: 4
        shield: true
        weapons:
          - {name: Axe, damage: 5, bonus_damage: 1}
          - {name: Javelin, kind: thrown, damage: 3, range: 20}
      - name: Bowman
        count: 2
        shooting: 5
        melee: 2
        weapons:
          - {name: Short bow, kind: shot, damage: 3, bonus_damage: 2}
