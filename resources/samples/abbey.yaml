# A tall hall off a low passage, beside a cloister under the evening sun. The key is in the crypt.
mazewright: 2
name: The Abbey
player: {at: [15.4, 13.4], facing: 355, step: 0.4, jump: 1}
environment: {sky: dusk, fog: [40, 110], ambient: "#3c3944", sun_heading: 235, sun_height: 33}
materials:
  glass: {color: "#ffd9a0", opacity: 0.2}
  ice: {color: "#8fd0ff", opacity: 0.3}
  carpet: {color: "#a8322c", texture: plaster, scale: 1}
  embers: {color: "#ff9a3c", texture: sand, scale: 0.6, glow: 1.3}
exits:
  - {id: way-out, at: [3, 3]}
doors:
  - {id: cloister-door, at: [10, 13], facing: 90, key: gold}
  - {id: store-door, at: [3, 14], key: gold}
boxes:
  - {id: runner, at: [15, 9], size: [1.8, 0.02, 13.6], material: carpet}
  - {id: altar, at: [15, 0.9], size: [2.2, 0.9, 0.9], material: stone, roof: embers}
  - {at: [12.4, 4], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [17.6, 4], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [12.4, 8], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [17.6, 8], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [12.4, 12], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [17.6, 12], size: [0.6, 6.5, 0.6], material: stone}
  - {at: [15, 4], size: [10, 0.45, 0.4], elevation: 6.05}
  - {at: [15, 8], size: [10, 0.45, 0.4], elevation: 6.05}
  - {at: [15, 12], size: [10, 0.45, 0.4], elevation: 6.05}
keys:
  - {id: key, at: [24.5, 6], name: gold}
lights:
  - {at: [15, 1.7], elevation: 1.9, color: "#ff9a48", brightness: 1.4, range: 9}
  - {at: [19.3, 5], elevation: 2.4, color: "#ffc27a", range: 9}
  - {at: [19.3, 14], elevation: 2.4, color: "#ffc27a", brightness: 1.2, range: 10}
  - {at: [10.7, 10], elevation: 2.4, color: "#ffc27a", brightness: 0.8}
  - {at: [10.7, 15], elevation: 2.4, color: "#ffc27a", range: 9}
  - {at: [0.7, 8], elevation: 2.2, color: "#ffc27a", range: 7}
  - {at: [23.5, 8], elevation: 2.2, color: "#58b4ff", brightness: 1.4, range: 10}
  - {at: [15, 19.3], elevation: 2, color: "#ffb060", range: 7}
  - {at: [23, 19.3], elevation: 2, color: "#ffb060", range: 7}
  - {at: [3, 19.3], elevation: 2.2, range: 7}
props:
  - {at: [19.78, 5], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 270, elevation: 1.8}
  - {at: [19.88, 14], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 270, elevation: 1.8}
  - {at: [10.22, 10], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 90, elevation: 1.8}
  - {at: [10.12, 15], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 90, elevation: 1.8}
  - {at: [0.22, 8], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 90, elevation: 1.6}
  - {at: [15, 19.78], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 0, elevation: 1.4}
  - {at: [23, 19.78], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 0, elevation: 1.4}
  - {at: [3, 19.78], model: torch, size: [0.13, 0.689, 0.24], solid: false, facing: 0, elevation: 1.6}
  - {at: [19.3, 10.9], model: crate, size: [0.8, 0.8, 0.8]}
  - {at: [19.3, 10.9], model: barrel, size: [0.6, 0.9, 0.6], scale: 0.7, elevation: 0.8}
  - {at: [18.6, 2.6], model: barrel, size: [0.6, 0.9, 0.6]}
  - {at: [19.4, 2.7], model: barrel, size: [0.6, 0.9, 0.6]}
  - {at: [11.2, 7], model: table, size: [1.6, 0.75, 0.8], facing: 90}
  - {at: [0.7, 19.3], model: crate, size: [0.8, 0.8, 0.8]}
  - {at: [1.6, 19.3], model: crate, size: [0.8, 0.8, 0.8], facing: 10}
  - {at: [5.3, 14.7], model: barrel, size: [0.6, 0.9, 0.6]}
maze:
  size: [13, 10]
  material: stone
  legend:
    A: {opening: arch}
    D: {opening: doorway}
    W: {opening: arch, width: 1.1, sill: 1.6, lintel: 5.2, pane: glass}
    G: {opening: window, sill: 0.6, pane: ice}
    P: {south: plaster}
    H: {material: wood, height: 6.5}
    V: {height: 4.5}
    R: {material: wood}
    L: {height: 2.5}
    g: {material: grass, height: 0}
    w: {material: wood, height: 0}
    c: {material: concrete, height: 0}
  walls: |
    +-+-+-+-+-+ +-+-+-+ + + + +
    | A
    + + + + + + + + + + + + + +
    | A       W
    + + + + + + + + + + + + + +
    | A       W         |     |
    + + + + + + + + + + + + + +
    | A       W         G     |
    + + + + + + + + + + + + + +
    | A       W         G     |
    + + + + + + + + + + + + + +
    | A       W         |     |
    + +A+A+A+A+ + + + + + +D+ +
    |         D
    +P+D+P+ + + + + + + + + + +
    |
    + + + + + + + +A+ + + + + +
    |
    + + + + + + + + + + + + + +
    |     D
    +-+-+-+-+-+-+-+-+-+-+-+-+ +
  blocks: |
    .gggg#...####
    .gggg.....###
    .gggg.....ccc
    .gggg.....ccc
    .gggg.....ccc
    .gggg.....ccc
    ..........#c#
    www##.....#c#
    www####c###c#
    wwwccccccccc#
  heights: |
    ......111....
    .............
    .............
    .............
    .............
    .............
    .............
    .............
    .............
    .............
  ceilings: |
    R.....VVV....
    R....HHHHH...
    R....HHHHH###
    R....HHHHH###
    R....HHHHH###
    R....HHHHH###
    RRRRRHHHHH.L.
    RRR..HHHHH.L.
    RRR....L...L.
    RRRLLLLLLLLL.
