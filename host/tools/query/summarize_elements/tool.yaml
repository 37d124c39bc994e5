format: 1
title: { en: Count and total, zh: 统计汇总 }
description:
  en: Counts elements, or gives the sum, least, greatest or mean of a parameter, in groups if you wish.
  zh: 统计图元数量，或求某个参数的总和、最小值、最大值、平均值，可分组。
effect: read
actions: [count, sum]
examples: [how many windows are there, sum the floor areas for each level, average door width, quantity takeoff of walls, 一共有多少个房间, 按楼层汇总墙的体积]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  statistic:
    type: choice
    default: count
    title: { en: Figure, zh: 统计方式 }
    options:
      count: { en: Count, zh: 数量 }
      sum: { en: Total, zh: 总和 }
      min: { en: Least, zh: 最小值 }
      max: { en: Greatest, zh: 最大值 }
      mean: { en: Average, zh: 平均值 }
  field: { type: field, of: elements, optional: true, title: { en: Parameter, zh: 参数 } }
  groupBy: { type: fields, of: elements, optional: true, roles: [group], title: { en: Group by, zh: 分组 } }
  only:
    type: choice
    optional: true
    title: { en: Of the groups, zh: 分组结果 }
    options:
      most: { en: The greatest, zh: 最多的一组 }
      fewest: { en: The least, zh: 最少的一组 }
      distinct: { en: How many, zh: 共有几组 }
