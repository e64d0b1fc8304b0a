# Something of every kind. Defaults that follow from other fields are written out, as the JSON export does.
mazewright: 1
name: "Café \"no\" 🙂"
custom: {version: 1.10, code: 012, big: 12345678901234567890123, text: "12", list: [true, null, {a.b: x}]}
player: {at: [1, 1], facing: 90, weapon: sling, weapons: [sling, gun]}
environment: {fog: none, fog_color: "#102030"}
weapons:
  sling: {base: ball, speed: 0.00001, ammo: 3}
materials:
  old.moss: {texture: art/moss.png, color: "#80ff80"}
sheets:
  mast: {image: dish, frames: 32, columns: 8}
targets:
  - {id: bell, at: [3, 1], patrol: {path: [[3, 3], [1, 3]], loop: true}}
exits:
  - {id: out, at: [3, 3], custom: [next]}
doors:
  - {id: gate, at: [2, 3], width: 1.5, opens_after: [bell]}
boxes:
  - {id: crate, at: [1, 3], roof: old.moss}
sprites:
  - {id: radar, at: [9, 9], sheet: mast}
maze:
  legend: {H: {material: hedge, height: 1.2}}
  walls: |
    +-+H+
    |   H
    +-+ +
    |
    +-+-+
  blocks: |
    ..
    H#
