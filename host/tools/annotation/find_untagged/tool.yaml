format: 1
title: { en: Find untagged elements, zh: 查找未加标签的图元 }
description:
  en: Lists the elements that a plan or section shows without a tag, and the tags there that are empty or have lost their element. With no elements named, it checks rooms, doors and windows.
  zh: 列出平面或剖面中显示但没有标签的图元，以及其中为空或已失去图元的标签。未指定图元时，检查房间、门和窗。
effect: read
asks:
  - untagged|not tagged|no tag|without tag|without a tag|missing tag|missing a tag|empty tag|orphaned tag|没有标签|
    未加标签|没打标签|未标注|漏标|空标签|aren't tagged|isn't tagged|not been tagged|haven't been tagged|
    hasn't been tagged|not yet tagged|lack a tag|need a tag|need tagging|needs tagging|still need tag|have no tag|
    missing their tag|missing…tag|miss…tag|missed…tag|forget…tag|blank tag|orphaned|orphan|unlabelled|unlabeled|
    don't have…tag|doesn't have…tag|haven't got…tag|没打标记|没加标记|未标记|没标记|未加标记|没有打标记|没有加标记|漏打|
    漏了标记|缺标记|缺少标记|缺标签|空标记|孤立标记|没标注|没有标注|没加标签
  - 没有标记 + 平面|视图|当前视图
  - is|are + tagged
idle: 中|check|have|has|are|is|yet|still|element|anything|检查|还|<tag>|<check>|empty|blank|question mark|did|their|
  哪些|有没有|查一下|tagged|everything
examples:
  - find untagged rooms
  - which doors are not tagged in this view
  - list the untagged rooms in all plans
  - check for missing tags
  - 哪些房间没有标签
  - 查找当前视图中未加标签的门
parameters:
  elements:
    type: elements
    default: { filter: { or: [{ category: OST_Rooms }, { category: OST_Doors }, { category: OST_Windows }] } }
    title: { en: Elements, zh: 图元 }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
