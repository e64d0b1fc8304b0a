# The blue key in the cistern opens the library, whose loft leads to the gallery. A button there opens the room of the gold key,
# and that key the forge, where the warden guards the way out. One of the library's walls is a door.
mazewright: 2
name: Ember Hall
player: {at: [21, 34], facing: 0, step: 0.4, health: 100}
environment: {sky: night, floor: tiles, fog: [45, 120], ambient: "#464458"}
materials:
  ashlar: {color: "#f2e4d0", texture: stone, scale: 2.6}
  banner: {color: "#c22f2a", texture: plaster, scale: 1, glow: 0.15}
  books: {color: "#4f86d8", texture: tiles, scale: 0.7, glow: 0.25}
  ledgers: {color: "#d8604f", texture: tiles, scale: 0.7, glow: 0.25}
  crystal: {color: "#5fe6ff", texture: plaster, glow: 1.2}
  embers: {color: "#ffb347", texture: sand, scale: 0.6, glow: 1.4}
  gold: {color: "#ffc84a", texture: plaster, scale: 1, glow: 0.3}
  marble: {color: "#fff6ea", texture: plaster}
  stained: {color: "#ff9440", texture: tiles, scale: 1, glow: 1.3}
weapons:
  blaster: {flight: arcade, speed: 12, radius: 0.1, cooldown: 1.2}
  sting: {base: blaster, cooldown: 0.6, damage: 5}
  fireball: {base: blaster, speed: 8, radius: 0.25, cooldown: 1.6, damage: 20}
  arrow: {speed: 60, cooldown: 0.1}
targets:
  - {id: bridge-guard, at: [23, 15], elevation: 4.7, required: false, attack: {weapon: blaster, range: 12, delay: 1}}
  - {id: wader, at: [3, 22.5], required: false, attack: {weapon: blaster, range: 10}, patrol: {path: [[9, 22.5]]}}
  - {id: lurker, at: [7, 33], required: false, attack: {weapon: blaster, range: 10}}
  - {id: eel-1, at: [9, 34], elevation: 0.6, required: false, attack: {weapon: sting, range: 3}, chase: 2.6, appears_after: [blue-key]}
  - {id: eel-2, at: [3, 34], elevation: 0.6, required: false, attack: {weapon: sting, range: 3}, chase: 2.6, appears_after: [blue-key]}
  - {id: librarian, at: [33, 25], hits: 2, required: false, attack: {weapon: blaster, range: 12}, patrol: {path: [[39.5, 25]]}}
  - {id: archivist, at: [35, 14.5], elevation: 1.8, hits: 2, required: false, attack: {weapon: blaster, range: 12}}
  - {id: west-ghost, at: [13, 17], elevation: 1.8, hits: 2, required: false, attack: {weapon: blaster, range: 16}, appears_after: [grate-button]}
  - {id: east-ghost, at: [29, 9], elevation: 1.8, hits: 2, required: false, attack: {weapon: blaster, range: 16}, appears_after: [grate-button]}
  - {id: stoker-1, at: [14, 2], required: false, attack: {weapon: blaster, range: 10, delay: 1}}
  - {id: stoker-2, at: [28, 2], required: false, attack: {weapon: blaster, range: 10, delay: 1}}
  - {id: warden, at: [21, 3.5], elevation: 2, radius: 0.9, hits: 8, points: 1000, attack: {weapon: fireball, range: 14, delay: 1}, patrol: {path: [[18, 3.5], [24, 3.5]]}}
exits:
  - {id: way-out, at: [21, 1.5]}
doors:
  - {id: library-door, at: [30, 25], facing: 90, key: blue, material: wood}
  - {id: forge-door, at: [21, 8], key: gold, material: wood}
  - {id: grate, at: [12, 11], facing: 90, opens_after: [grate-button], material: metal}
  - {id: secret-door, at: [37, 32], by_hand: true, material: ashlar}
boxes:
  - {id: box-vgvzk, at: [17, 12], size: [1.3, 0.6, 1.3], material: marble, group: group-zgnpb}
  - {id: box-wswhp, at: [17, 12], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-zgnpb}
  - {id: box-gcmnx, at: [17, 12], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-zgnpb}
  - {id: box-tqjmt, at: [17, 12.45], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-zgnpb}
  - {id: box-bkwhr, at: [25, 12], size: [1.3, 0.6, 1.3], material: marble, group: group-tqdrm}
  - {id: box-gzwfw, at: [25, 12], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-tqdrm}
  - {id: box-qmjcg, at: [25, 12], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-tqdrm}
  - {id: box-drnts, at: [25, 12.45], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-tqdrm}
  - {id: box-tzxbj, at: [17, 19], size: [1.3, 0.6, 1.3], material: marble, group: group-kvmkj}
  - {id: box-zzrpc, at: [17, 19], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-kvmkj}
  - {id: box-pncnf, at: [17, 19], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-kvmkj}
  - {id: box-cmvjk, at: [17, 19.45], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-kvmkj}
  - {id: box-zqmmz, at: [25, 19], size: [1.3, 0.6, 1.3], material: marble, group: group-nsdmc}
  - {id: box-wtzbf, at: [25, 19], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-nsdmc}
  - {id: box-bdvms, at: [25, 19], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-nsdmc}
  - {id: box-vgxkw, at: [25, 19.45], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-nsdmc}
  - {id: box-xghws, at: [17, 24.5], size: [1.3, 0.6, 1.3], material: marble, group: group-gpnvm}
  - {id: box-wcctn, at: [17, 24.5], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-gpnvm}
  - {id: box-gjvkj, at: [17, 24.5], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-gpnvm}
  - {id: box-jsbhp, at: [17, 24.95], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-gpnvm}
  - {id: box-fbrqv, at: [25, 24.5], size: [1.3, 0.6, 1.3], material: marble, group: group-vpdds}
  - {id: box-vzvxx, at: [25, 24.5], size: [0.8, 8.4, 0.8], elevation: 0.6, material: marble, group: group-vpdds}
  - {id: box-wnckz, at: [25, 24.5], size: [1, 0.25, 1], elevation: 7.4, material: gold, group: group-vpdds}
  - {id: box-ngsqx, at: [25, 24.95], size: [0.7, 3.4, 0.06], elevation: 3.6, material: banner, group: group-vpdds}
  - {id: box-cdffd, at: [31.3, 20], size: [2.4, 3, 0.5], group: group-bbpdj}
  - {id: box-vmvkw, at: [31.3, 20], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-bbpdj}
  - {id: box-swnsh, at: [31.3, 20], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-bbpdj}
  - {id: box-jnmhs, at: [31.3, 20], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-bbpdj}
  - {id: box-hzjff, at: [31.5, 31.5], size: [2.4, 3, 0.5], group: group-zwtrf}
  - {id: box-rnrdc, at: [31.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-zwtrf}
  - {id: box-zbpmx, at: [31.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-zwtrf}
  - {id: box-zhqqj, at: [31.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-zwtrf}
  - {id: box-sgntf, at: [34.5, 31.5], size: [2.4, 3, 0.5], group: group-mrfzq}
  - {id: box-xtjvq, at: [34.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-mrfzq}
  - {id: box-zcqjc, at: [34.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-mrfzq}
  - {id: box-kqrrj, at: [34.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-mrfzq}
  - {id: box-cpmcq, at: [39.5, 31.5], size: [2.4, 3, 0.5], group: group-wffwr}
  - {id: box-pmskh, at: [39.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-wffwr}
  - {id: box-fxtvv, at: [39.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-wffwr}
  - {id: box-jrhpp, at: [39.5, 31.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-wffwr}
  - {id: box-rqrnn, at: [31.3, 16.5], size: [2.4, 3, 0.5], group: group-qsjhr}
  - {id: box-bvmdb, at: [31.3, 16.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-qsjhr}
  - {id: box-gcsbj, at: [31.3, 16.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-qsjhr}
  - {id: box-mrnjq, at: [31.3, 16.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-qsjhr}
  - {id: box-vsndc, at: [35, 16.5], size: [2.4, 3, 0.5], group: group-xwmrx}
  - {id: box-vptvc, at: [35, 16.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-xwmrx}
  - {id: box-bpmhb, at: [35, 16.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-xwmrx}
  - {id: box-tbnfk, at: [35, 16.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-xwmrx}
  - {id: box-hwhkh, at: [31.3, 6.5], size: [2.4, 3, 0.5], group: group-hjvsh}
  - {id: box-jpqsf, at: [31.3, 6.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-hjvsh}
  - {id: box-fxdcz, at: [31.3, 6.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-hjvsh}
  - {id: box-bmkbv, at: [31.3, 6.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-hjvsh}
  - {id: box-dwksg, at: [35, 6.5], size: [2.4, 3, 0.5], group: group-bjtbk}
  - {id: box-jhbvk, at: [35, 6.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-bjtbk}
  - {id: box-wnncx, at: [35, 6.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-bjtbk}
  - {id: box-tnprp, at: [35, 6.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-bjtbk}
  - {id: box-xdnhc, at: [40, 6.5], size: [2.4, 3, 0.5], group: group-cdptz}
  - {id: box-tzrqw, at: [40, 6.5], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-cdptz}
  - {id: box-zbzxx, at: [40, 6.5], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-cdptz}
  - {id: box-srczx, at: [40, 6.5], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-cdptz}
  - {id: box-jwzfg, at: [31.3, 28], size: [2.4, 3, 0.5], group: group-bszkf}
  - {id: box-qbskg, at: [31.3, 28], size: [2.1, 0.65, 0.6], elevation: 0.3, material: books, group: group-bszkf}
  - {id: box-krxcd, at: [31.3, 28], size: [2.1, 0.65, 0.6], elevation: 1.2, material: ledgers, group: group-bszkf}
  - {id: box-fhzjx, at: [31.3, 28], size: [2.1, 0.65, 0.6], elevation: 2.1, material: books, group: group-bszkf}
  - {id: box-fgpqb, at: [2, 20], size: [1.2, 0.7, 1.2], material: concrete, group: group-dqgqf}
  - {id: box-hrkxp, at: [2, 20], size: [0.4, 1.7, 0.4], facing: 45, elevation: 0.7, material: crystal, group: group-dqgqf}
  - {id: box-frpxc, at: [2.3, 20.2], size: [0.25, 0.9, 0.25], facing: 20, elevation: 0.7, material: crystal, group: group-dqgqf}
  - {id: box-bhmqb, at: [10, 20], size: [1.2, 0.7, 1.2], material: concrete, group: group-gzkpf}
  - {id: box-bhzfc, at: [10, 20], size: [0.4, 1.7, 0.4], facing: 45, elevation: 0.7, material: crystal, group: group-gzkpf}
  - {id: box-zhgwb, at: [10.3, 20.2], size: [0.25, 0.9, 0.25], facing: 20, elevation: 0.7, material: crystal, group: group-gzkpf}
  - {id: box-vtvvn, at: [2, 30], size: [1.2, 0.7, 1.2], material: concrete, group: group-zjhjg}
  - {id: box-tjhhw, at: [2, 30], size: [0.4, 1.7, 0.4], facing: 45, elevation: 0.7, material: crystal, group: group-zjhjg}
  - {id: box-pjmqj, at: [2.3, 30.2], size: [0.25, 0.9, 0.25], facing: 20, elevation: 0.7, material: crystal, group: group-zjhjg}
  - {id: box-sfhsm, at: [10, 30], size: [1.2, 0.7, 1.2], material: concrete, group: group-gmkdw}
  - {id: box-mrmvv, at: [10, 30], size: [0.4, 1.7, 0.4], facing: 45, elevation: 0.7, material: crystal, group: group-gmkdw}
  - {id: box-xbszz, at: [10.3, 30.2], size: [0.25, 0.9, 0.25], facing: 20, elevation: 0.7, material: crystal, group: group-gmkdw}
  - {id: carpet, at: [21, 21.5], size: [2.6, 0.02, 27], material: banner}
  - {id: bridge, at: [21, 15], size: [14, 0.3, 2], elevation: 2.7}
  - {id: box-gbzxg, at: [21, 14.05], size: [14, 0.08, 0.1], elevation: 3.95, material: gold}
  - {id: box-snpkz, at: [21, 14.05], size: [14, 0.5, 0.1], elevation: 3}
  - {id: box-vtxwr, at: [21, 15.95], size: [14, 0.08, 0.1], elevation: 3.95, material: gold}
  - {id: box-vpnwh, at: [21, 15.95], size: [14, 0.5, 0.1], elevation: 3}
  - {id: box-pjzhq, at: [21, 8.15], size: [1.6, 4.6, 0.06], elevation: 3.6, material: banner}
  - {id: box-hrvsn, at: [21, 12], size: [18, 0.5, 0.5], elevation: 8.5}
  - {id: box-swbsb, at: [21, 19], size: [18, 0.5, 0.5], elevation: 8.5}
  - {id: box-nzxnh, at: [21, 24.5], size: [18, 0.5, 0.5], elevation: 8.5}
  - {id: box-frgch, at: [19, 8.5], size: [0.7, 0.9, 0.7], material: metal, roof: embers}
  - {id: box-krhqs, at: [23, 8.5], size: [0.7, 0.9, 0.7], material: metal, roof: embers}
  - {id: furnace, at: [21, 0.2], size: [3, 6.5, 0.3], material: embers}
  - {id: box-nsxkz, at: [19, 0.5], size: [1, 8, 1], material: metal}
  - {id: box-tjjmq, at: [23, 0.5], size: [1, 8, 1], material: metal}
  - {id: box-hpbnj, at: [18, 5.5], size: [1, 2.2, 1], material: metal, roof: embers}
  - {id: box-nqwcw, at: [24, 5.5], size: [1, 2.2, 1], material: metal, roof: embers}
  - {id: altar, at: [2.5, 9], size: [0.8, 1.1, 3], material: gold}
  - {id: box-hjmvf, at: [2.15, 9], size: [0.1, 2.2, 2], elevation: 1.4, material: stained}
  - {id: box-wnffd, at: [7, 6], size: [0.7, 4, 0.7], material: marble}
  - {id: box-zbxmb, at: [7, 12], size: [0.7, 4, 0.7], material: marble}
  - {id: box-kmkjq, at: [14.1, 16], size: [0.3, 0.35, 16], elevation: 2.6}
  - {id: box-sksxp, at: [14.12, 11], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-wgcpw, at: [14.12, 19], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-rrfhz, at: [14.12, 22], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-qhfnb, at: [27.88, 11], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-bnfhg, at: [27.88, 19], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-dhxkq, at: [27.88, 22], size: [0.06, 2, 1.2], elevation: 0.6, material: banner}
  - {id: box-svxvg, at: [3.5, 22.8], size: [0.8, 4.5, 0.8], material: ashlar}
  - {id: box-jgqfg, at: [8.5, 22.8], size: [0.8, 4.5, 0.8], material: ashlar}
  - {id: box-dkmcc, at: [3.5, 27.5], size: [0.8, 4.5, 0.8], material: ashlar}
  - {id: box-wpcsm, at: [8.5, 27.5], size: [0.8, 4.5, 0.8], material: ashlar}
  - {id: box-trptt, at: [27.9, 16], size: [0.3, 0.35, 16], elevation: 2.6}
ramps:
  - {id: cistern-stairs, at: [8, 25], size: [2, 1.5, 4], facing: 90, steps: 8, material: concrete}
  - {id: library-stairs, at: [40, 19], size: [4, 3, 6], steps: 15}
keys:
  - {id: blue-key, at: [6, 17.5], name: blue}
  - {id: gold-key, at: [4.5, 9]}
pickups:
  - {id: secret-cure, at: [35, 34], health: 100}
  - {id: secret-bow, at: [39, 34], weapon: arrow}
  - {id: cistern-aid, at: [1, 25], health: 40}
  - {id: gallery-aid, at: [13, 23], health: 40}
switches:
  - {id: grate-button, at: [37.5, 7]}
lights:
  - {id: light-fssjt, at: [17, 13], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-zgnpb}
  - {id: light-qkfbc, at: [25, 13], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-tqdrm}
  - {id: light-vskvg, at: [17, 20], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-kvmkj}
  - {id: light-crskc, at: [25, 20], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-nsdmc}
  - {id: light-fqspk, at: [17, 25.5], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-gpnvm}
  - {id: light-sckww, at: [25, 25.5], elevation: 2.7, color: "#ffb868", brightness: 1.1, group: group-vpdds}
  - {id: light-sbdpt, at: [2, 20], elevation: 2.9, color: "#48c8ff", brightness: 1.3, group: group-dqgqf}
  - {id: light-fnrvd, at: [10, 20], elevation: 2.9, color: "#48c8ff", brightness: 1.3, group: group-gzkpf}
  - {id: light-kmnrn, at: [2, 30], elevation: 2.9, color: "#48c8ff", brightness: 1.3, group: group-zjhjg}
  - {id: light-dcppq, at: [10, 30], elevation: 2.9, color: "#48c8ff", brightness: 1.3, group: group-gmkdw}
  - {id: light-npfqx, at: [21, 10], elevation: 1.8, color: "#ff8a38", brightness: 1.3, range: 9}
  - {id: light-fzznk, at: [21, 18], elevation: 6.5, color: "#ffd8a8", brightness: 0.8, range: 13}
  - {id: light-brnbz, at: [21, 11], elevation: 6, color: "#ff9a50", range: 9}
  - {id: light-cgvgm, at: [14, 4], elevation: 1.2, color: "#ff5a1e", brightness: 1.6, range: 10}
  - {id: light-nptth, at: [28, 4], elevation: 1.2, color: "#ff5a1e", brightness: 1.6, range: 10}
  - {id: light-kqzxf, at: [21, 2], elevation: 3, color: "#ffb050", brightness: 1.2, range: 9}
  - {id: light-bdnnn, at: [5, 9], elevation: 2.6, color: "#c8b0ff", brightness: 0.9, range: 10}
  - {id: light-rcwfn, at: [21, 31], elevation: 2.6, color: "#ffc27a", brightness: 0.9, range: 7}
  - {id: light-qxwbs, at: [36, 24], elevation: 4, color: "#ffd8a0", brightness: 1.6, range: 13}
  - {id: light-qqqrz, at: [36, 11], elevation: 2.8, color: "#b8ffc0", brightness: 1.1, range: 10}
  - {id: light-vhvdf, at: [37, 30], elevation: 2.4, color: "#ffc27a", brightness: 0.8, range: 5}
  - {id: light-shpdr, at: [37, 34], elevation: 2.3, color: "#ffd84a", brightness: 1.2, range: 7}
  - {id: light-mffzh, at: [6, 17.5], elevation: 2.4, color: "#a8e8ff", range: 5}
  - {id: light-wqgxx, at: [33, 18.5], elevation: 2.6, color: "#ffd8a0", brightness: 0.9, range: 7}
  - {id: light-xmttx, at: [40, 19], elevation: 3, color: "#ffd8a0", brightness: 0.8}
props:
  - {id: prop-nvbmt, at: [17, 12.53], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-zgnpb}
  - {id: prop-wmxkv, at: [25, 12.53], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-tqdrm}
  - {id: prop-wsrkq, at: [17, 19.53], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-kvmkj}
  - {id: prop-jjvdv, at: [25, 19.53], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-nsdmc}
  - {id: prop-hcrxk, at: [17, 25.03], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-gpnvm}
  - {id: prop-rgkph, at: [25, 25.03], model: torch, facing: 180, elevation: 2, size: [0.13, 0.689, 0.24], solid: false, group: group-vpdds}
  - {id: prop-grcbm, at: [35, 23], model: table, facing: 180, size: [1.6, 0.75, 0.8]}
  - {id: prop-kjdhp, at: [35, 27], model: table, facing: 180, size: [1.6, 0.75, 0.8]}
  - {id: prop-zxgsc, at: [38.5, 27], model: table, facing: 180, size: [1.6, 0.75, 0.8]}
  - {id: prop-kxrxp, at: [35, 11], model: table, facing: 180, size: [1.6, 0.75, 0.8]}
  - {id: prop-wctpn, at: [18.5, 35.5], facing: 180, size: [0.6, 0.9, 0.6]}
  - {id: prop-fmpgn, at: [19.5, 35.596], size: [0.6, 0.9, 0.6]}
  - {id: prop-tnnhv, at: [23.5, 29.5], size: [0.6, 0.9, 0.6]}
  - {id: prop-zdkzm, at: [13, 27], size: [0.6, 0.9, 0.6]}
  - {id: prop-fnssj, at: [41.5, 24], size: [0.6, 0.9, 0.6]}
  - {id: prop-fpdds, at: [41.5, 25], size: [0.6, 0.9, 0.6]}
  - {id: prop-nvgrh, at: [33, 35], size: [0.6, 0.9, 0.6]}
  - {id: prop-pmcdf, at: [11, 35], size: [0.6, 0.9, 0.6]}
  - {id: prop-psjgg, at: [23, 35], model: crate, facing: 180, size: [0.8, 0.8, 0.8]}
  - {id: prop-qzzgz, at: [23, 35], model: crate, facing: 180, elevation: 0.8, size: [0.8, 0.8, 0.8]}
  - {id: prop-gcvmk, at: [29, 27], model: crate, facing: 180, size: [0.8, 0.8, 0.8]}
  - {id: prop-kpqfb, at: [28, 27.496], model: crate, size: [0.8, 0.8, 0.8]}
  - {id: prop-dkprs, at: [41.5, 35], model: crate, size: [0.8, 0.8, 0.8]}
  - {id: prop-mmdmw, at: [41.5, 34], model: crate, size: [0.8, 0.8, 0.8]}
  - {id: prop-tmfdh, at: [41.5, 35], model: crate, elevation: 0.8, size: [0.8, 0.8, 0.8]}
  - {id: prop-vxphx, at: [1, 35], model: crate, size: [0.8, 0.8, 0.8]}
  - {id: prop-fxxfs, at: [41.5, 9], model: crate, size: [0.8, 0.8, 0.8]}
  - {id: prop-bfzgh, at: [18.224, 31], model: torch, facing: 90, elevation: 1.5, size: [0.13, 0.689, 0.24], solid: false}
  - {id: prop-jwsvv, at: [23.776, 31], model: torch, facing: 270, elevation: 1.5, size: [0.13, 0.689, 0.24], solid: false}
groups:
  - {id: group-zgnpb, at: [17, 12.5], prefab: pillar}
  - {id: group-tqdrm, at: [25, 12.5], prefab: pillar}
  - {id: group-kvmkj, at: [17, 19.5], prefab: pillar}
  - {id: group-nsdmc, at: [25, 19.5], prefab: pillar}
  - {id: group-gpnvm, at: [17, 25], prefab: pillar}
  - {id: group-vpdds, at: [25, 25], prefab: pillar}
  - {id: group-bbpdj, at: [31.3, 20], prefab: bookcase}
  - {id: group-zwtrf, at: [31.5, 31.5], prefab: bookcase}
  - {id: group-mrfzq, at: [34.5, 31.5], prefab: bookcase}
  - {id: group-wffwr, at: [39.5, 31.5], prefab: bookcase}
  - {id: group-qsjhr, at: [31.3, 16.5], prefab: bookcase}
  - {id: group-xwmrx, at: [35, 16.5], prefab: bookcase}
  - {id: group-hjvsh, at: [31.3, 6.5], prefab: bookcase}
  - {id: group-bjtbk, at: [35, 6.5], prefab: bookcase}
  - {id: group-cdptz, at: [40, 6.5], prefab: bookcase}
  - {id: group-bszkf, at: [31.3, 28], prefab: bookcase}
  - {id: group-dqgqf, at: [2, 20], prefab: crystal}
  - {id: group-gzkpf, at: [10, 20], prefab: crystal}
  - {id: group-zjhjg, at: [2, 30], prefab: crystal}
  - {id: group-gmkdw, at: [10, 30], prefab: crystal}
maze:
  size: [21, 18]
  material: ashlar
  legend:
    K: {material: metal, height: 0.5}
    A: {material: wood, height: 0}
    B: {material: metal, height: 0}
    C: {material: wood, height: 7}
    D: {material: ashlar, height: 8}
    E: {material: ashlar, height: 3.5}
    F: {material: marble}
    G: {opening: doorway}
    H: {opening: arch, width: 1.1, sill: 4, lintel: 7.6, pane: stained}
    I: {opening: arch}
    M: {material: marble, height: 7}
    R: {material: wood, height: 1.1}
    W: {material: wood, height: 9}
    c: {material: concrete, height: 0}
    l: {material: lava, height: 0}
    m: {material: marble, height: 0}
    w: {material: water, height: 0}
    J: {material: ashlar, height: 1.1}
  walls: |
    + + + + + + +-+-+-+-+-+-+-+-+-+ + + + + + +
                |   K         K   |            
    + + + + + + + + + + + + + + + + + + + + + +
                |   K         K   |            
    + +-+-+-+-+-+ + + + + + + + + + + + + + + +
      |         |   K         K   |            
    + + + + + + + + + + + + + + + +-+-+-+-+-+-+
      |         |   K         K   |           |
    + + + + + + +-+-+H+H+I+H+H+-+-+ + + + + + +
      |         | J             J |           |
    + + + + + + + + + + + + + + + + + + + + + +
      |         G J             J |           |
    + + + + + + + + + + + + + + + + + + + + + +
      |         | J             J |           |
    + +-+-+-+-+-+ + + + + + + + + + + + + + + +
                |                 I           |
    +-+-+-+-+-+-+ + + + + + + + + +R+R+R+R+ + +
    |           | J             J |           |
    + + + + + + + + + + + + + + + + + + + + + +
    |           | J             J |           |
    + + + + + + + + + + + + + + + + + + + + + +
    |           | J             J |           |
    + + + + + + + + + + + + + + + + + + + + + +
    |           | J             J |           |
    + + + + + +R+J+ + + + + + + +J+ + + + + + +
    |           G                 G           |
    + + + + + +R+ + + + + + + + + + + + + + + +
    |           |                 |           |
    + + + + + + +-+-+-+I+I+I+-+-+-+ + + + + + +
    |           |     |     |     |           |
    + + + + + + + + + + + + + + + + + + + + + +
    |           |     |     |     |           |
    + + + + + + + + + + + + + + + +-+-+-+G+-+-+
    |           |     |     |       |         |
    + + + + + + + + + + + + + + + + + + + + + +
    |           |     |     |       |         |
    +-+-+-+-+-+-+ + + +-+-+-+ + + + +-+-+-+-+-+
  blocks: |
    ######llBBBBBll######
    ######llBBBBBll######
    #mmmmmllBBBBBll######
    #mmmmmllBBBBBllAAAAAA
    #mmmmmA.......AAAAAAA
    #mmmmmA.......AAAAAAA
    #mmmmmA.......AAAAAAA
    ######A.......AAAAAAA
    wwccwwA.......AAAAAAA
    wwccwwA.......AAAAAAA
    wwccwwA.......AAAAAAA
    wwccwwA.......AAAAAAA
    cccccc.........AAAAAA
    wwccww.........AAAAAA
    wwccww###...###AAAAAA
    wwccww###...###AAAAAA
    wwccww###...####mmmmm
    wwwwww###...####mmmmm
  heights: |
    ......AA.....AA......
    ......AA.....AA......
    .cccccAA.....AA......
    .cccccAA.....AAcccccc
    .cccccc.......ccccccc
    .cccccc.......ccccccc
    .cccccc.......ccccccc
    ......c.......ccccccc
    FFFFFFc.......c......
    FFFFFFc.......c......
    FFFFFFc.......c......
    FFFFFFc.......c......
    FFFFF................
    FFFFFF...............
    FFFFFF...............
    FFFFFF...............
    FFFFFF...............
    FFFFFF...............
  ceilings: |
    ......DDDDDDDDD......
    ......DDDDDDDDD......
    .MMMMMDDDDDDDDD......
    .MMMMMDDDDDDDDDCCCCCC
    .MMMMMWWWWWWWWWCCCCCC
    .MMMMMWWWWWWWWWCCCCCC
    .MMMMMWWWWWWWWWCCCCCC
    ......WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######WWWWWWWWWCCCCCC
    ######...EEE...CCCCCC
    ######...EEE...CCCCCC
    ######...EEE....FFFFF
    ######...EEE....FFFFF
