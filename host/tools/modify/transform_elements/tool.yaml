format: 1
title: { en: Mirror, zh: 镜像 }
description:
  en: Mirrors elements or copies of them in a grid or wall, or east to west or north to south about a point or their common centre. It can then turn and move them.
  zh: 以轴网或墙为轴，或绕某点、整体中心沿东西或南北方向镜像图元或其副本，之后还可旋转和移动。
effect: write
asks:
  - mirror|flip|reflect|镜像|翻转|mirrored|mirror image|对称
idle: axis|line|轴|为轴|<create>|image|other side|to the other side|over|another|side|做|一份|对称轴|镜像轴|另一侧|
  另一边|到|过去
examples: [mirror the furniture on Level 2 about grid 3, flip the selected desks left to right, mirror these walls north to south and keep the originals, 把选中的家具左右镜像, 将这些柱南北镜像并保留原图元]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  axis:
    type: elements
    optional: true
    words: about|across|around|over|along|other side of|沿|以|关于|按|相对|绕
    title: { en: In this grid or wall, zh: 镜像轴（轴网或墙） }
  flip:
    type: choice
    optional: true
    title: { en: Or flip, zh: 或翻转方向 }
    options:
      eastWest: { en: East to west, zh: 东西 }
      northSouth: { en: North to south, zh: 南北 }
    optionWords:
      eastWest: east to west|west to east|east-west|left to right|right to left|horizontally|左右|东西|水平
      northSouth: north to south|south to north|north-south|top to bottom|vertically|上下|南北|垂直
  centre: { type: point, optional: true, title: { en: About, zh: 中心 } }
  originals:
    type: choice
    default: move
    title: { en: Originals, zh: 原图元 }
    options:
      move: { en: Are mirrored, zh: 直接镜像 }
      keep: { en: "Stay, and copies are mirrored", zh: 保留，镜像其副本 }
    optionWords:
      keep: keep the original|keeping the original|as a copy|as copies|a copy of|copies of|保留原图元|并保留原图元|复制|
        copy|keep…original|keeping…original|leave…original|leaving…original|mirrored copy|保留原来的|保留原件|
        原来的保留|保留原有|复制一份
      move: don't copy|no copy|without copying|不复制|不保留|不保留原图元
  angle: { type: angle, optional: true, title: { en: "Then turn, anticlockwise", zh: 然后旋转（逆时针） } }
  offset: { type: offset, optional: true, title: { en: Then move, zh: 然后移动 } }
oneOf: [[axis, flip]]
