format: 1
title: { en: Find open ends, zh: 查找未连接的端口 }
description:
  en: The ends of ducts, pipes, trays, conduits, fittings and equipment that are connected to nothing, by system and level.
  zh: 按系统和标高列出风管、管道、桥架、线管、管件和设备上未连接的端口。
effect: read
asks:
  - open end|open connector|loose end|free end|unconnected end|unconnected connector|disconnected|disconnect|
    not connected|uncapped|未连接|没接|没接上|未接|没有连接|没连接|断开|开口端|敞口|unconnected|dangling|open-ended|
    open ended|loose connection|broken connection|bad connection|not joined up|aren't connected|isn't connected|
    not hooked up|dead end|断点|断头|断管|没连上|没连好|没接好|未接通|开放端|悬空|漏接
  - open|unconnected + end|connector
  - loose|broken|gap + connection|connector|end|run
idle: end|connector|have|with|check|端口|端头|连接件|接口|检查|接上|<check>|services|left|any|anything|connection|run|
  system|by system|by level|still|hanging|地方|位置|末端|系统|按系统|按楼层|哪里|哪些|按系统和楼层|by system and level
examples: [find open connectors, which pipes have open ends, show the disconnected ducts on Level 2, 查找未连接的端口, 二层有哪些管道未连接]
parameters:
  elements: { type: elements, optional: true, title: { en: Elements (or the whole model), zh: 图元（默认整个模型） } }
