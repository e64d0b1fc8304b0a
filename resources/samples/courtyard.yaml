# A walled garden. Bring down three targets to open the gate, then walk through it.
# Places are [x, z] in metres: x runs east, z runs south, and a cell is 2 m.
mazewright: 1
name: "Courtyard"

player: {at: [12, 17], facing: 0, weapon: gun, weapons: [gun, ball]}

environment: {sky: day, floor: grass, fog: [30, 120]}

targets:
  # Circles the pool.
  - {id: swallow, at: [9.5, 7.5], elevation: 2, patrol: {path: [[14.5, 7.5], [14.5, 12.5], [9.5, 12.5]], speed: 1.6, loop: true}}
  # Hangs in the pavilion, and takes two hits.
  - {id: lantern, at: [20, 10], elevation: 1.9, hits: 2, points: 150}
  # Lies in the pen, behind palings too close for a shot: switch to the ball and lob it over.
  - {id: pumpkin, at: [21.6, 2.2], elevation: 0.7, radius: 0.7, points: 300}
  # A bonus at the far end of the hedge maze.
  - {id: secret, at: [7, 17], elevation: 1.1, radius: 0.3, points: 500, required: false}

exits:
  - {id: way-out, at: [12, 1.6], radius: 1}

doors:
  - {id: gate, at: [12, 4], width: 3.2, opens_after: [swallow, lantern, pumpkin], open_time: 1.5}

boxes:
  # The gateway: two piers, a lintel and its coping.
  - {id: west-pier, at: [10, 4], size: [0.8, 3, 0.8], material: plaster}
  - {id: east-pier, at: [14, 4], size: [0.8, 3, 0.8], material: plaster}
  - {id: lintel, at: [12, 4], size: [5.2, 0.9, 1], elevation: 3, material: plaster}
  - {id: coping, at: [12, 4], size: [5.8, 0.25, 1.5], elevation: 3.9, material: roof}
  # The fountain.
  - {id: fountain-stem, at: [12, 10], size: [0.4, 0.5, 0.4], facing: 45, material: stone}
  - {id: fountain-bowl, at: [12, 10], size: [1.1, 0.15, 1.1], facing: 45, elevation: 0.5, material: stone, roof: water}
  # The pavilion: four posts, a beam and a stepped roof.
  - {id: post-1, at: [18.2, 8.2], size: [0.3, 2.7, 0.3]}
  - {id: post-2, at: [21.8, 8.2], size: [0.3, 2.7, 0.3]}
  - {id: post-3, at: [21.8, 11.8], size: [0.3, 2.7, 0.3]}
  - {id: post-4, at: [18.2, 11.8], size: [0.3, 2.7, 0.3]}
  - {id: beam, at: [20, 10], size: [4.2, 0.25, 4.2], elevation: 2.7}
  - {id: eaves, at: [20, 10], size: [5.2, 0.25, 5.2], elevation: 2.95, material: roof}
  - {id: upper-roof, at: [20, 10], size: [3.6, 0.45, 3.6], elevation: 3.2, material: roof}
  - {id: roof-cap, at: [20, 10], size: [1.8, 0.45, 1.8], elevation: 3.65, material: roof}
  - {id: bench, at: [21.5, 10], size: [0.5, 0.45, 3.3]}
  # The palings of the pen, 9 cm apart. A gun's shot is 10 cm across.
  - {id: paling-1, at: [20.275, 4], size: [0.2, 1.9, 0.05]}
  - {id: paling-2, at: [20.565, 4], size: [0.2, 1.9, 0.05]}
  - {id: paling-3, at: [20.855, 4], size: [0.2, 1.9, 0.05]}
  - {id: paling-4, at: [21.145, 4], size: [0.2, 1.9, 0.05]}
  - {id: paling-5, at: [21.435, 4], size: [0.2, 1.9, 0.05]}
  - {id: paling-6, at: [21.725, 4], size: [0.2, 1.9, 0.05]}
  # Crates.
  - {id: crate-1, at: [17, 1.1], size: [1.2, 1.2, 1.2], facing: 8}
  - {id: crate-2, at: [18.4, 1.3], facing: 340}
  - {id: crate-3, at: [17.1, 1.1], size: [0.8, 0.8, 0.8], facing: 35, elevation: 1.2}
  - {id: crate-4, at: [22.8, 16.8], size: [1.4, 1.4, 1.4], facing: 5}
  - {id: crate-5, at: [21.2, 17], facing: 25}

sprites:
  - {id: great-dish, at: [5.6, 2], facing: 150, height: 4.6, radius: 0.8}
  - {id: small-dish, at: [2, 2], facing: 110, height: 3.2, radius: 0.6}

maze:
  size: [12, 9]
  legend:
    S: {material: stone, height: 3.2}     # the gatehouse
    L: {material: stone, height: 0.8}     # low walls
    K: {material: stone, height: 0.3}     # the kerb of the pool
    P: {material: plaster, height: 1.9}   # the pen
    H: {material: hedge, height: 1.9}
    B: {material: hedge, height: 0.7}     # clipped borders and bushes
    # A block of height 0 is a patch of floor.
    t: {material: tiles, height: 0}
    s: {material: sand, height: 0}
    w: {material: water, height: 0}
    d: {material: wood, height: 0}
    c: {material: concrete, height: 0}
  walls: |
    +-+-+-+-+S+S+S+S+-+-+-+-+
    |       S       S   P   |
    + + + + + + + + + + + + +
    |       S       S   P   |
    +L+ +L+L+S+ + +S+ + + +P+
    |                       |
    + + + + + + + + + + + + +
    |                       |
    +H+ +H+H+ +K+K+ + + + + +
    |   H   H K   K         |
    + +H+H+ + + + + + + + + +
    |     H H K   K         |
    +H+H+ + + +K+K+ + + + + +
    |   H                   |
    + + +H+ +B+ + +B+L+ +L+L+
    | H     H B   B         |
    + +H+H+H+ + + + + + + + +
    |       H B   B         |
    +-+-+-+-+-+-+-+-+-+-+-+-+
  blocks: |
    ccccttttssss
    ccccttttssss
    .tttttttttt.
    .s..tttt....
    sssstwwttdd.
    sssstwwttdd.
    sssstttt....
    ssss.tt...ss
    ssss.tt...ss
