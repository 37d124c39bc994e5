format: 1
title: { en: Related elements, zh: 关联图元 }
description:
  en: What elements are tied to, such as their host, inserts, joins, connections, group, rooms, tags and dependents.
  zh: 与图元相关联的内容，如主体、插入对象、连接、所属组、房间、标记和从属图元。
effect: read
asks:
  - related|related to|related element|associated with|关联图元|相关图元|相关构件|relation|relationship|associated|
    dependent|dependency|depend on|tied to|关联|相关|依赖|从属
  - what is joined to|what is joined with|joined to|joined with
  - hosts|hosted by|attached to|host of|hosted in|hosted on|hosting|what's hosted|part of a group|in a group|
    belong to a group|which group|linked to|connected with|主体|宿主|附着|依附|嵌在|装在哪|属于哪个组|挂在
idle: 与|和|关系|or|everything|host|insert|join|joined|group|tag|dependent|element|part of|else|what|跟|有关|哪面|哪个|
  哪道|是|上|东西
examples:
  - what is related to D101
  - show the dependents of the selection
  - what depends on these walls
  - what is joined to the floor on Level 2
  - D101 的关联图元
  - 选中的墙有哪些相关构件
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 }, roles: [related] }
