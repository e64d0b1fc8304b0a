# The classic shooting gallery: a gun that stands still, and arcade shots that lose 2% of their speed in each
# frame and sink at a steady rate. Far targets need a higher aim, and moving ones a lead.
mazewright: 1
name: "Shooting range"

player: {at: [9, 31], facing: 0, weapon: gun, weapons: [gun, slow-shot]}

physics: {tick_rate: 30}

movers:
  walk: {speed: 0}

weapons:
  # exp(-0.606081 / 30) is 0.98. A shot carries about (speed - min_speed) / drag: 46 m for this one.
  gun: {flight: arcade, speed: 30, drag: 0.606081, sink: 0.6, min_speed: 2, radius: 0.1}
  # Slow enough to watch, and to hit in flight with the gun. It carries about 19 m.
  slow-shot: {base: gun, speed: 12, min_speed: 0.5, radius: 0.3, cooldown: 0.6}

environment: {sky: day, floor: grass, fog: [40, 140]}

targets:
  # At 8 m.
  - {id: near-left, at: [5, 23], elevation: 1.4, points: 50}
  - {id: near-right, at: [13, 23], elevation: 1.4, points: 50}
  # At 16 m.
  - {id: runner, at: [3, 15], elevation: 1.9, radius: 0.5, points: 200, patrol: {path: [[15, 15]], speed: 2}}
  - {id: tough, at: [9, 17], elevation: 1, radius: 0.5, hits: 3, points: 150}
  # At 26 m.
  - {id: far-left, at: [6, 5], elevation: 2.6, radius: 0.6, points: 300}
  - {id: far-right, at: [12, 5], elevation: 2.6, radius: 0.6, points: 300}
  # A bonus, high and quick.
  - {id: clay, at: [16, 9], elevation: 5.5, radius: 0.35, points: 1000, required: false, patrol: {path: [[2, 9]], speed: 5}}

boxes:
  # The booth.
  - {id: counter, at: [9, 29.6], size: [5, 0.9, 0.6]}
  - {id: left-post, at: [6.4, 29.6], size: [0.2, 3.2, 0.2]}
  - {id: right-post, at: [11.6, 29.6], size: [0.2, 3.2, 0.2]}
  - {id: awning, at: [9, 30.7], size: [5.8, 0.15, 2.6], elevation: 3.2, roof: roof}
  # A stand under each target that keeps still.
  - {at: [5, 23], size: [0.3, 1, 0.3]}
  - {at: [13, 23], size: [0.3, 1, 0.3]}
  - {at: [9, 17], size: [0.8, 0.5, 0.8]}
  - {at: [6, 5], size: [0.3, 2, 0.3]}
  - {at: [12, 5], size: [0.3, 2, 0.3]}

maze:
  size: [9, 16]
  wall_height: 2
  material: wood
  legend:
    B: {material: sand, height: 4.5}     # the bank that stops stray shots
    s: {material: sand, height: 0}       # a stripe at each distance
    c: {material: concrete, height: 0}
  walls: |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    + + + + + + + + + +
    |                 |
    +-+-+-+-+-+-+-+-+-+
  blocks: |
    BBBBBBBBB
    .........
    sssssssss
    .........
    .........
    .........
    .........
    sssssssss
    .........
    .........
    .........
    sssssssss
    .........
    .........
    ccccccccc
    ccccccccc
