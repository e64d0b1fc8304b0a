# The classic pre-rendered prop: each dish is a flat picture, chosen from 32 by where the camera stands.
# Walk round one and watch it turn. Bring down the three drones that hide among them, then leave by the hut.
# `mazewright bake` makes such a sheet from a model of your own.
mazewright: 1
name: "Dish yard"

player: {at: [14, 26], facing: 0, camera: third-person}

environment: {sky: dusk, floor: sand, fog: [25, 90]}

targets:
  - {id: circler, at: [10, 10], elevation: 2.2, patrol: {path: [[18, 10], [18, 18], [10, 18]], speed: 2, loop: true}}
  - {id: west-drone, at: [2, 14], elevation: 1.2}
  - {id: east-drone, at: [26, 2.5], elevation: 3}

exits:
  - {id: hut, at: [14, 1.8]}

doors:
  - {id: hut-door, at: [14, 4], width: 4, opens_after: [circler, west-drone, east-drone]}

boxes:
  - {id: hut-roof, at: [14, 2.1], size: [5, 0.3, 4.8], elevation: 3, material: metal, roof: roof}
  - {id: generator, at: [25.5, 25.5], size: [2.4, 1.4, 1.4], facing: 15, material: metal}
  - {id: crate, at: [2.2, 25.8], size: [1.2, 1.2, 1.2], facing: 30}

sprites:
  # `radius` is the cylinder that stops the player and shots.
  - {id: great-dish, at: [14, 14], facing: 200, height: 7, radius: 1.2}
  # A ring that looks outward, so that from the middle each shows its back.
  - {id: north-east, at: [22, 6], facing: 45, height: 3.5, radius: 0.6}
  - {id: east, at: [22, 14], facing: 90, height: 3.5, radius: 0.6}
  - {id: south-east, at: [22, 22], facing: 135, height: 3.5, radius: 0.6}
  - {id: south-west, at: [6, 22], facing: 225, height: 3.5, radius: 0.6}
  - {id: west, at: [6, 14], facing: 270, height: 3.5, radius: 0.6}
  - {id: north-west, at: [6, 6], facing: 315, height: 3.5, radius: 0.6}
  # With no radius, these two can be walked through.
  - {id: left-marker, at: [11, 22], facing: 180, height: 1.2, radius: 0}
  - {id: right-marker, at: [17, 22], facing: 180, height: 1.2, radius: 0}

maze:
  size: [7, 7]
  cell: 4
  material: concrete
  legend:
    F: {material: metal, height: 1.2}    # the fence
    c: {material: concrete, height: 0}   # the pads
    a: {material: asphalt, height: 0}    # the path
  walls: |
    +F+F+F+-+F+F+F+
    F     | |     F
    + + + + + + + +
    F             F
    + + + + + + + +
    F             F
    + + + + + + + +
    F             F
    + + + + + + + +
    F             F
    + + + + + + + +
    F             F
    + + + + + + + +
    F             F
    +F+F+F+F+F+F+F+
  blocks: |
    ...c...
    .c.a.c.
    ..aaa..
    .cacac.
    ..aaa..
    .c.a.c.
    ...a...
