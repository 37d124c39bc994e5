format: 1
title: { en: Apply view template, zh: 应用视图样板 }
description:
  en: Assigns a template to views, applies its settings once, or detaches the views' template. A detached view keeps its look.
  zh: 为视图指定样板、一次性应用其设置，或解除视图的样板。解除后视图保持原有外观。
effect: write
asks:
  - apply|assign|use|give|<set>|detach|remove|unassign|应用|指定|套用|使用|解除|移除|<delete>|put|switch|swap|clear|
    unlink|attach|套|套上|用|换成|取消|去掉|采用|unhook|disconnect|release
    + template|view template|样板|视图样板|vt|模板|视图模板
idle: setting|property|template property|vt|模板|视图模板|统一|设置|属性
examples:
  - apply the Architectural Plan template to all floor plans
  - assign the view template Presentation Plan to this view
  - apply the Presentation Plan template once to this view
  - remove the view template from the Level 2 plan
  - 给所有楼层平面应用视图样板Architectural Plan
  - 解除当前视图的视图样板
parameters:
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
  template: { type: named, kind: template, optional: true, title: { en: View template, zh: 视图样板 } }
  once:
    type: choice
    default: assign
    options: { assign: { en: Assign, zh: 指定 }, once: { en: Apply once, zh: 应用一次 } }
    optionWords:
      assign: assign|指定
      once: once|only once|one time|一次|一次性|one-off|as a one-off|just once|without assigning|don't assign|
        without linking|without locking|don't lock|apply template properties|不关联|不锁定|不绑定|只应用一次|仅一次|
        不要关联|不要关联样板|不关联样板
    title: { en: How, zh: 方式 }
  detach:
    type: choice
    optional: true
    options: { detach: { en: Detach the template, zh: 解除样板 } }
    optionWords: { detach: detach|remove|unassign|解除|移除|<delete>|clear|unlink|none|取消|无|清除|脱离|unhook|disconnect|release }
    title: { en: Or with no template, zh: 或不用样板 }
oneOf: [[template, detach]]
