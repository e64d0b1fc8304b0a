# The classic maze camera: it trails the eye, closing a fifth of the gap in each frame, and never enters a wall.
# Find the way out. Set `smoothing` to 0 to feel the difference.
mazewright: 1
name: "Maze walk"

player: {at: [1, 1], facing: 90, mover: walk, camera: first-person}

physics: {tick_rate: 30}

cameras:
  # 1 - exp(-6.694307 / 30) is 20% a tick.
  first-person: {smoothing: 6.694307}

environment: {sky: dusk, floor: tiles, fog: [8, 45]}

exits:
  - {id: way-out, at: [19, 15]}

maze:
  size: [10, 8]
  material: brick
  legend:
    S: {material: stone}              # the hall in the middle, as a landmark
    w: {material: wood, height: 0}    # its floor
    g: {material: grass, height: 0}   # the last few steps
  walls: |
    +-+-+-+-+-+-+-+-+-+-+
    |       |     |     |
    +-+-+-+ + +-+ + +-+ +
    |     |   |   |   | |
    + +-+ +-+-+ +-+-+ + +
    | |     |   |     | |
    + +-+-+ +S+ + +-+-+ +
    |     | S   S   |   |
    +-+-+ + + + +-+ + +-+
    |     |     S   |   |
    + +-+-+-+S+ + +-+-+ +
    |   |     |   |     |
    + + + +-+ +-+-+ +-+-+
    | |   | |     | |   |
    + +-+-+ +-+-+ + + + +
    |             |   | |
    +-+-+-+-+-+-+-+-+-+-+
  blocks: |
    ..........
    ..........
    ..........
    ....ww....
    ....ww....
    ..........
    ........gg
    .........g
