# Two keys, a lever, a teleporter and a secret room. No player can get stuck in it.
mazewright: 2
name: The Vault
player: {at: [7, 17], step: 0.4, jump: 1}
weapons:
  gun: {ammo: 4}
targets:
  - {id: seal, at: [11, 1], hits: 2}
exits:
  - {id: way-out, at: [7, 1]}
doors:
  - {id: red-door, at: [10, 15], facing: 90, key: red}
  - {id: blue-door, at: [7, 12], key: blue}
  - {id: gate, at: [7, 6], opens_after: [lever]}
  - {id: loose-bricks, at: [4, 9], facing: 90, by_hand: true, material: stone}
keys:
  - {id: red-key, at: [1, 13], name: red}
  - {id: blue-key, at: [13, 13], name: blue}
pickups:
  - {id: hoard, at: [1, 9], weapon: arrow}
  - {id: shells, at: [13, 17], ammo: 6}
switches:
  - {id: lever, at: [13, 7], kind: lever}
teleporters:
  - {id: pad-in, at: [9, 7], to: pad-out}
  - {id: pad-out, at: [13, 11], to: pad-in}
maze:
  size: [7, 9]
  material: stone
  walls: |
    +-+-+-+-+-+-+-+
    |             |
    + + + + + + + +
    |             |
    + + + + + + + +
    |             |
    +-+-+-+ +-+-+-+
    |   |     |   |
    + + + + + + + +
    |         |   |
    + + + + + + + +
    |   |     |   |
    +-+-+-+ +-+-+-+
    |   |     |   |
    + + + + + + + +
    |   |         |
    + + + + + + + +
    |         |   |
    +-+-+-+-+-+-+-+
