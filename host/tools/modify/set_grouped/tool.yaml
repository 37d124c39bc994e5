format: 1
title: { en: Group or ungroup, zh: 成组或解组 }
description:
  en: Makes a model group of elements, or takes groups apart and leaves their members.
  zh: 将图元创建为模型组，或解组并保留其成员。
effect: write
asks:
  - group + name it|call it
  - ungroup|解组|取消成组|成组|编组|打组
  - <create>|turn|put|combine + group|model group|模型组
  - group + together|as|called|named
  - explode|break…up|break…apart|dissolve|炸开|打散|解散|拆开 + group|model group|组|模型组
  - 建|创建|做成|组成|合成|打成 + 组|一个组|模型组
  - group + selected|these|them|named room
idle: into|from|of|together|一个|model
examples:
  - make a group of the selection
  - group the furniture in the Cafe together
  - create a group called "Cafe Tables" from the furniture in the Cafe
  - ungroup the furniture in the Boardroom
  - 把选中的图元成组
  - 将三层的家具解组
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  action:
    type: choice
    default: group
    title: { en: Action, zh: 操作 }
    options:
      group: { en: Group, zh: 成组 }
      ungroup: { en: Ungroup, zh: 解组 }
    optionWords: { group: 成组|编组|打组, ungroup: ungroup|解组|取消成组|explode|break…up|break…apart|dissolve|炸开|打散|解散|拆开 }
  name:
    type: text
    optional: true
    roles: [name]
    words: called|named|name it|call it|as|名为|叫|命名为|命名|组名|名字叫|取名|name
    title: { en: Name of the group, zh: 组名称 }
