// Whole messages that take back the last request. They are apart from the glossary, which loads later.

export const UNDO =
  'undo|undo that|undo it|undo this|undo that change|undo the last change|undo last change|undo the last step|revert|revert that|revert it|take that back|put it back|change it back|撤销|撤回|撤销上一步|撤销刚才的|撤销刚才的修改|撤销刚才的操作|改回去|改回来';

export const CANCEL =
  "cancel|cancel that|cancel it|discard|discard that|discard it|never mind|nevermind|forget it|forget that|scratch that|never mind that|no|nope|don't|dont|do not|don't do that|stop|leave it|keep it|算了|取消|放弃|不改了|不用了|不删了|别改|别删|不";

/** Words that may come before or after either: "oops, undo that please". */
export const AROUND = 'please|thanks|oops|sorry|actually|wait|oh|ok|just|请|帮我|吧|一下|先|不对|等等|还是|了';
