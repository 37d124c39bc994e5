format: 1
title: { en: Hide or isolate, zh: 隐藏或隔离 }
description:
  en: >-
    Hides, isolates or reveals elements in views: temporarily, for good, or by turning their whole categories off or on.
    With no elements, revealing ends Temporary Hide/Isolate and unhides every element, but turns no category on.
  zh: 在视图中隐藏、隔离或重新显示图元：可临时、永久，或关闭、打开整个类别。不指定图元时，重新显示会结束临时隐藏/隔离并取消隐藏所有图元，但不打开类别。
effect: write
asks:
  - hide|isolate|unhide|reveal|show only|turn off|switch off|turn on|turn back on|隐藏|隔离|取消隐藏|只显示|重新显示|
    <off>|<on>|unhidden|un-hide|only show|just show|show just|bring back|bring…back|show…again|make…visible|
    make…invisible|恢复显示|显示出来|仅显示|单独显示|只看|藏起来|藏掉|不显示
  - reset|end|重设|重置|结束|clear|exit|cancel|stop|undo|取消|退出|恢复
    + temporary hide|temporary isolate|isolation|temporary hide isolate|隐藏|隔离|temp hide|temp isolate|isolate|
    hide isolate|临时隐藏|临时隔离
idle: 中|again|hidden|被隐藏的|temp hide|temp isolate|hide isolate|temporary hide isolate|that's hidden|that is hidden|
  everything else|the rest|hide the rest|hide everything else|back|vg|v/g|visibility|其他的|其余的|其他都隐藏|
  其他的隐藏|其他的临时隐藏|隐藏的|掉|起来|出来|临时隐藏|临时隔离
examples:
  - hide the furniture in this view
  - isolate the doors
  - permanently hide the columns in the Level 1 plan
  - turn off the grids
  - unhide everything
  - 隐藏家具
  - 在当前视图中隔离所有门
parameters:
  elements: { type: elements, optional: true, title: { en: Elements, zh: 图元 } }
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
  action:
    type: choice
    options: { hide: { en: Hide, zh: 隐藏 }, isolate: { en: Isolate, zh: 隔离 }, reveal: { en: Reveal, zh: 重新显示 } }
    optionWords:
      hide: hide|turn off|switch off|隐藏|<off>|make…invisible|藏起来|藏掉|不显示
      isolate: isolate|show only|隔离|只显示|only show|just show|show just|仅显示|单独显示|只看
      reveal: unhide|reveal|turn on|turn back on|reset|end|取消隐藏|重新显示|重设|重置|结束|<on>|un-hide|bring back|
        bring…back|show…again|make…visible|clear|exit|cancel|stop|恢复显示|显示出来|取消|退出|恢复
    title: { en: Action, zh: 操作 }
  how:
    type: choice
    default: temporary
    options: { temporary: { en: Temporarily, zh: 临时 }, permanent: { en: For good, zh: 永久 }, category: { en: Whole categories, zh: 整个类别 } }
    optionWords:
      temporary: temporarily|for now|临时|暂时|temp|for a moment|for a minute|for a sec|先
      permanent: permanently|for good|永久|permanent|永久性
      category: category|whole category|by category|turn off|switch off|类别|按类别|<off>|<on>|in vg|in v/g|整类
    title: { en: How, zh: 方式 }
