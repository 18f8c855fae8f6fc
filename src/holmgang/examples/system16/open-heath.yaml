# Archers shoot and run while armoured raiders charge them. The gear is our own.
system: system16
name: The open heath
distance: 50
sides:
  - name: Archers
    players: true
    fighters:
      - name: Archer
        count: 3
        life: 4
        ready: true
        improvements: {accuracy: 2}
        weapons:
          - {name: Bow, kind: shot, ranges: 30/60/120}
          - {name: Knife, damage: 1d4}
  - name: Raiders
    fighters:
      - name: Raider
        count: 4
        life: 5
        armour: 2
        shield: 1
        speed: 10
        improvements: {melee: 1}
        weapons:
          - {name: Axe, damage: 1d8}
