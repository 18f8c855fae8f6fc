# The items that a file can name without describing them.

- {name: Healer's Kit, range: touch, stabilise: true, uses: 10}
- {name: Oil, tool: true, range: 20, attack: ranged, improvised: true, grants: oiled, rounds: 1 minute}
- {name: Torch, tool: true, reusable: true, options: [
     {name: Light, range: self, light: 20, rounds: 1 hour},
     {name: Strike, during: Torch, attack: melee, improvised: true, damage: 1 fire}]}
- {name: Potion of Healing, range: touch, heal: 2d4+2}
- {name: Potion of Greater Healing, range: touch, heal: 4d4+4}
- {name: Potion of Superior Healing, range: touch, heal: 8d4+8}
- {name: Potion of Supreme Healing, range: touch, heal: 10d4+20}
