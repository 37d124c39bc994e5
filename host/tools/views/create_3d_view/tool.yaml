format: 1
title: { en: Create 3D view, zh: 创建三维视图 }
description:
  en: Makes an isometric view with a section box round elements, rooms or the storeys of levels. With none, it shows the whole model.
  zh: 创建等轴测三维视图，剖面框包住给定的图元、房间或标高所在的楼层。不指定时显示整个模型。
effect: write
asks:
  - <create>|create|generate
    + 3d view|3d|isometric view|isometric|axonometric|section box|三维视图|3d视图|轴测图|剖面框|iso|axo|axon|
    axonometric view|3d cutaway|cutaway|3d section|三维|局部三维|轴测|3d图|三维图
  - section box|剖面框|axo|axon|cutaway|局部三维 + around|round|of|to|on|named room
idle: new|around|round|with a section box|周围|一个|boxed|框住|只框住|3d|3d view|view|section box|box|cropped|
  cropped to|cut|showing|isolating|focused on|zoomed in on|tight|just|only|padding|局部|单独|带剖面框|剖面框|视图|范围|
  只看|只显示|剖切|四周|剖|down|cut down to|to|框
examples:
  - create a 3D view of Level 2
  - create a 3D view around the selection
  - make a section box around the stairs with a margin of 1 m
  - create a 3D view called Coordination
  - 为选中的图元创建三维视图
  - 创建二层的三维视图
parameters:
  elements: { type: elements, optional: true, title: { en: Round, zh: 范围 } }
  margin:
    type: length
    min: 10 mm
    default: 500 mm
    words: margin|offset|边距|外扩|padding|clearance|buffer|留|外放|round it|around it|all round
    title: { en: Margin, zh: 边距 }
  name: { type: text, optional: true, words: named|called|名为|命名为|call it|name it|叫|命名|名字叫|取名, title: { en: Name, zh: 名称 } }
