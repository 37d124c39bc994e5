format: 1
title: { en: List systems, zh: 列出系统 }
description:
  en: The duct, pipe and electrical systems, with their sizes, length and flow.
  zh: 风管、管道和电气系统，及其尺寸、长度和流量。
effect: read
asks:
  - mep system|duct system|pipe system|piping system|mechanical system|plumbing system|hvac system|services system|
    机电系统|风管系统|管道系统|哪些系统|所有系统|mechanical…system|electrical system|ventilation system|air system|
    water system|each system|every system|all the system|暖通系统|给排水系统|水系统|风系统|电气系统|各系统|每个系统|
    各个系统
  - list systems|list the systems|list all systems|show the systems|which systems|what systems
  - <list> + system|系统
idle: size|length|flow|their|with|and|model|尺寸|长度|流量|和|airflow|air flow|风量|total|mechanical|plumbing|
  electrical|we've got|we have|how long|flow rate|name|overview|总长|总长度|管径|多长|名称|机电|概况|各
examples: [list the MEP systems, which duct systems are there, show the piping systems, 列出机电系统, 有哪些管道系统]
parameters:
  kind:
    type: choice
    default: all
    title: { en: Which, zh: 范围 }
    options:
      all: { en: All, zh: 全部 }
      ducts: { en: Duct systems, zh: 风管系统 }
      pipes: { en: Pipe systems, zh: 管道系统 }
    optionWords:
      ducts: duct system|mechanical system|hvac system|风管系统|ventilation system|air system|暖通系统|风系统
      pipes: pipe system|piping system|plumbing system|管道系统|water system|给排水系统|水系统
      all: <several>
