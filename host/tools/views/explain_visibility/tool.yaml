format: 1
title: { en: Explain visibility, zh: 解释可见性 }
description:
  en: >-
    Says why a view does not show elements, at most 500: hiding, categories, filters, the crop, the section box and the
    view range.
  zh: 说明视图为什么不显示某些图元（最多 500 个）：隐藏、类别、过滤器、裁剪、剖面框和视图范围。
effect: read
asks:
  - why|为什么|为何|how come|what's going on|what's wrong|reason|what's hiding|what is hiding|怎么|咋|原因|怎么回事|为啥
    + see|visible|invisible|showing|show|show up|appear|displayed|hidden|missing|看不到|看不见|不显示|不可见|没显示|
    disappear|disappeared|vanished|gone|shown|appearing|display|find|不见了|没了|消失|找不到|看不着|显示不出|没有显示|
    没出来
  - can't see|cannot see|isn't showing|aren't showing|not showing|doesn't show|don't show|won't show|disappeared|
    vanished|what's hiding|what is hiding|看不到|看不见|不见了|显示不出
idle: can't|cannot|can not|can|not|isn't|aren't|doesn't|don't|does|do|i|is|are|我|why|up|any more|anymore|won't|my|from|
  there|seem to|have|has|it|them|what's going on|明明|建了|是什么|原因|怎么|里|了|啥
examples:
  - why can't I see door D201
  - why are the stairs not visible in the Level 2 plan
  - why is the selection not showing in this view
  - 为什么看不到门D201
  - 为什么当前视图不显示风管
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  view: { type: named, kind: view, default: { activeView: true }, title: { en: View, zh: 视图 } }
