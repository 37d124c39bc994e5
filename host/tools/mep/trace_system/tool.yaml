format: 1
title: { en: Trace a system, zh: 追踪系统 }
description:
  en: Everything that is connected to ducts, pipes or equipment, or only what is upstream or downstream.
  zh: 与风管、管道或设备相连的全部图元，或仅其上游、下游。
effect: read
asks:
  - trace|connected to|upstream|downstream|fed by|追踪|跟踪|相连|连通|上游|下游|connect to|connects to|connected with|
    feed|feeds|feeding|whole run|entire run|same run|same system|same network|network|follow|served by|连着|连接着|连到|
    接到|通到|追溯|溯源|顺着|整条管路|整个管网|connect through
idle: system|network|everything|from|of|与|和|系统|管网|图元|<list>|what|they|reach|serve|go|lead|end up|belong to|
  part of|all the way|whole|run|route|path|them|else|顺着|沿|往|向|东西|构件|设备|管路|哪里|走向|跟|路径|接|整条|walk
examples:
  - trace the system from the selected duct
  - what is connected to this pipe
  - what is downstream of the selection
  - trace upstream from this duct
  - 追踪选中的风管
  - 这根管道的下游有哪些
parameters:
  elements: { type: elements, title: { en: Start from, zh: 起点图元 } }
  direction:
    type: choice
    default: both
    title: { en: Direction, zh: 方向 }
    options:
      both: { en: Both ways, zh: 双向 }
      upstream: { en: Upstream, zh: 上游 }
      downstream: { en: Downstream, zh: 下游 }
    optionWords:
      both: both ways|双向|both directions|either direction|上下游
      upstream: upstream|上游
      downstream: downstream|fed by|下游
