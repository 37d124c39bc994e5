format: 1
title: { en: Renumber, zh: 重新编号 }
description:
  en: Numbers rooms, sheets, viewports or anything with a mark, passing over numbers that other elements have. With no start or pattern, each level counts on from the lowest number that it has. A pattern takes {n} or {nnn}, {room}, and {level} for the number in the level's name.
  zh: 为房间、图纸、视口或带标记的图元编号，跳过其他图元已用的编号。未给起始编号或格式时，每层从该层现有的最小编号起编。格式中可用 {n} 或 {nnn}、{room}，以及表示标高名称中数字的 {level}。
effect: write
asks:
  - renumber|re-number|resequence|re-mark|重新编号|重编号|重排编号|顺序编号|重新标记|renumbering|re-sequence|
    resequencing|重新排号|重排|重编|重新编|排号|重新排序编号|自动编号|连续编号|依次编号
  - number|mark|redo|编号|编个号
    + <pattern>|sequentially|consecutively|in sequence|left to right|starting at|starting from|by room|by their room|
    by room number|by their room number|按位置|按房间|从左到右|按顺序
idle: again|number|mark|consecutively|sequentially|in sequence|with no collision|without collision|with no duplicate|
  without duplicate|编号|依次|redo|order|in order|all|them|sheet number|room number|door number|按顺序|顺序|图号|房间号|
  一遍|给
examples: [renumber the doors by room, renumber the rooms by position, renumber the rooms on Level 2 starting at 250, renumber the windows left to right from W001, 按房间给门重新编号, 把二层的房间按位置重新编号]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  order:
    type: choice
    default: position
    title: { en: Order, zh: 顺序 }
    options:
      position: { en: "By position: north to south, west to east", zh: 按位置：从北到南，从西到东 }
      room: { en: "By room: 101A, 101B", zh: 按房间：101A、101B }
      number: { en: By present number, zh: 按现有编号 }
      given: { en: In the order given, zh: 按给定顺序 }
    optionWords:
      position: by position|by their position|by location|left to right|from left to right|west to east|
        from west to east|in reading order|按位置|根据位置|从左到右|left-to-right|by position in plan|按平面位置|
        自左向右|从西到东
      room: by room|by their room|by room number|by their room number|after their room|to match their room|
        from their room|按房间|按房间号|按房间编号|按所在房间|根据房间|based on their room|based on the room|
        based on room number|to match the room|to match their room number|to match room number|to match the room number|
        跟随房间|根据所在房间|按所在房间号|根据房间号
      number: by number|by present number|in their present order|in their current order|closing the gap|
        to close the gap|按现有编号|按原顺序
      given: in the order given|in this order|in that order|in pick order|按给定顺序|按此顺序
  start:
    type: text
    optional: true
    words: from|starting at|starting with|starting from|start at|beginning with|beginning at|从|起始编号|starting|
      start from|start with|beginning from|起始号|起始
    title: { en: First number, zh: 起始编号 }
  pattern: { type: text, optional: true, words: pattern|as|format|格式|规则|<pattern>|like|using|按, title: { en: Pattern, zh: 格式 } }
