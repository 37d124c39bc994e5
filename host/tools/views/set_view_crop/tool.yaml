format: 1
title: { en: Crop view, zh: 裁剪视图 }
description:
  en: Crops views to a rectangle round elements, rooms or points, with a margin; or turns their crop off.
  zh: 把视图裁剪为包住图元、房间或若干点的矩形，并留出边距；或关闭裁剪。
effect: write
asks:
  - crop|uncrop|crop region|裁剪|取消裁剪|裁剪区域|cropping|cropped|crop box|crop view|裁切|裁到|裁剪框|剪裁
  - tighten|trim|shrink|frame|缩到|收到 + <view> + around|round|to|到
idle: <set>|around|round|fit|范围|to|down|tight|tightly|just|only|show|region|box|boundary|all round|all around|
  on each side|each side|到|至|四周|周边|按|只显示|区域|视图|这个|这个范围
examples:
  - crop this view to the selection
  - crop the Level 1 plan to the Lobby with a margin of 1 m
  - crop the current view around the stairs
  - turn off the crop in this view
  - 把当前视图裁剪到选中的图元
  - 取消裁剪当前视图
parameters:
  elements: { type: elements, optional: true, title: { en: Round these elements, zh: 包住这些图元 } }
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
  corners: { type: points, min: 2, optional: true, title: { en: Or these points, zh: 或这些点 } }
  remove:
    type: choice
    optional: true
    options: { remove: { en: Turn the crop off, zh: 关闭裁剪 } }
    optionWords: { remove: uncrop|turn off|remove|disable|取消裁剪|关闭|取消|<off>|<delete>|不裁剪|no crop|clear the crop|clear crop }
    title: { en: Or no crop, zh: 或不裁剪 }
  margin:
    type: length
    min: 10 mm
    default: 500 mm
    words: margin|offset|边距|外扩|plus|padding|buffer|clearance|border|留|留出|外放|放宽|clear
    title: { en: Margin, zh: 边距 }
oneOf: [[elements, corners, remove]]
