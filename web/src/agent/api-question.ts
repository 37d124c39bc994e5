// "How do I … in the API": a question for Library, and not for the model.

const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」/g;
/** Where the API is named as the means. A room may be called "API Lab", and a comment may say "API". */
const MEANS =
  /\b(?:in|with|using|via|through|from) (?:the |a )?(?:revit ?)?(?:api|c#|code|python|pyrevit|a macro|an add-?in)(?=[\s,:]*(?:[?？.]|$|how|what|which|where|is there|can))|\bprogrammatically\b|(?:[在用]|通过|使用)? ?(?:revit ?)?(?:api|c#|二次开发|代码)(?: ?[里中]面?)?(?=[\s,，:：]*(?:怎|如何|有没有|哪|能|可以))|(?<=如何|怎[么样])(?:[在用]|通过|使用) ?(?:revit ?)?(?:api|c#|二次开发|代码)(?: ?[里中])?|^\s*(?:revit ?)?api ?[:：]/i;
const QUESTION = /^\W*(?:how|what|which|where|is there|can)\b|[?？]|怎|如何|有没有|哪个|^\s*(?:revit ?)?api ?[:：]/i;
/** "Which API method rotates…" and 哪个API可以…. */
const SUBJECT =
  /^\W*(?:what|which|is there an?)(?: is| the|'s)* (?:revit )?api(?: (?:call|method|class|property|function))?(?: (?:for|to|that))?\b|(?:用|有)?(?:哪个|什么|没有) ?(?:revit ?)?(?:api|接口函数)/i;
/** These ask about the model, whatever else they say. */
const COUNTING = /^\W*how (?:many|much)\b|多少|几[个扇间]/i;

/** The question without the words that only say that it is about the API. */
export function apiQuestion(text: string): string | undefined {
  const plain = text.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const means = MEANS.exec(plain);
  const rest = (match: RegExpExecArray): string =>
    `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`.replace(
      /^[\s,，:：]+|[\s,，?？.]+$/g,
      '',
    );
  const isAsked =
    means && (QUESTION.test(plain) || QUESTION.test(rest(means))) && !(COUNTING.test(plain) && !/api/i.test(means[0]));
  const found = isAsked ? means : SUBJECT.exec(plain);
  return (found && rest(found).replace(/\s+/g, ' ')) || undefined;
}
