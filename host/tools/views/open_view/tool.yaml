format: 1
title: { en: Open view, zh: 打开视图 }
description:
  en: >-
    Opens a view, sheet or schedule. For elements it opens the view that they are drawn in, or else the floor plan of
    their level that shows them, and zooms to them. Of several such plans it takes the one that is named as the level.
  zh: 打开视图、图纸或明细表。对于图元，打开它所属的视图，或其标高上能显示它的楼层平面，并缩放到图元。有多个这样的平面时，取与标高同名的那个。
effect: ui
asks:
  - open|go to|switch to|activate|jump to|take me to|打开|切换到|转到|跳到|open…up|bring up|pull up|navigate to|flip to|
    switch over to|go back to|take me|切到|切换至|跳转到|跳转|进入|回到|调出|带我去|切回|jump over to|go over to|hop to
idle: view of|a view of|plan of|所在的视图|所在视图|view|the view|the plan that|a plan that|a plan showing|
  the plan with|where|is on|is in|is|shows|showing|can see|所在的平面|所在平面|能看到|看看|看一下
examples:
  - open the Level 2 plan
  - go to sheet A101
  - switch to the 3D view
  - open Section 1
  - 打开图纸A102
  - 切换到二层平面
parameters:
  view: { type: named, kind: view, optional: true, title: { en: View, zh: 视图 } }
  sheet: { type: named, kind: sheet, optional: true, title: { en: Sheet, zh: 图纸 } }
  schedule: { type: named, kind: schedule, optional: true, title: { en: Schedule, zh: 明细表 } }
  elements: { type: elements, optional: true, title: { en: The view of these elements, zh: 这些图元所在的视图 } }
oneOf: [[view, sheet, schedule, elements]]
