format: 1
title: { en: Arrange tags, zh: 整理标签 }
description:
  en: Pulls overlapping tags apart, or lines tags up with the highest or the leftmost of them. A room's tag stays in its room, and a pinned tag stays where it is. It takes up to 2,000 tags a view.
  zh: 把重叠的标签分开，或使标签与其中最高或最靠左的一个对齐。房间标签不会移出房间，已锁定的标签不动。每个视图最多 2,000 个标签。
effect: write
asks:
  - arrange|rearrange|tidy|tidy…up|clean…up|untangle|declutter|unclutter|separate|spread|spread…out|space…out|
    pull…apart|sort…out|neaten|straighten|align|line…up|整理|分开|对齐|避让|错开|拉开|排齐|排整齐|摆齐|理一下|
    get…in a row|get…in line
    + <tag>
  - overlapping|overlap|on top of each other|colliding|clashing|piled up|stacked|重叠|叠在一起|打架|压在一起|挤在一起
    + <tag>
idle: 中|fix|pull|apart|out|up|overlapping|把|they|them|don't overlap|so they don't overlap|are|避免|一下|互相|straight|
  collide|they collide|where they collide|unreadable
examples:
  - tidy up the tags in this view
  - pull the overlapping tags apart
  - align the selected tags in a row
  - 整理当前视图的标签
  - 把重叠的标签分开
parameters:
  elements: { type: elements, optional: true, title: { en: Only these tags or their elements, zh: 仅这些标签或其图元 } }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
  how:
    type: choice
    default: apart
    title: { en: How, zh: 方式 }
    options:
      apart: { en: Pull overlapping ones apart, zh: 分开重叠的标签 }
      row: { en: Line up in a row, zh: 水平对齐 }
      column: { en: Line up in a column, zh: 竖直对齐 }
    optionWords:
      row: in a row|horizontally|align|line up|水平|对齐|line…up|in a line|in one line|top-align|top align|一排|一行|
        横向|顶对齐|in a straight row|straight row|with the top one
      column: in a column|vertically|竖直|垂直|left-align|left align|stack|一列|纵向|左对齐|竖向
      apart: pull…apart|避让|错开
