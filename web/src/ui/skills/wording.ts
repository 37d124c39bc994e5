import { type CheckDraft, readsParameter } from '../../skills/check-draft.ts';
import type { WholeSkill } from '../../skills/skills.ts';
import { withoutRegion } from '../../words/localized.ts';
import type { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { language } from '../text/text.ts';

/** A skill's title or description, in Chinese if the pane is and the file has it. */
export function inLanguage(skill: WholeSkill, key: 'title' | 'description'): string {
  return (withoutRegion(language.value) === 'zh' && skill.zh[key]) || skill[key];
}

/** What a check does, in a sentence. */
export function sentenceOf(check: CheckDraft, names: Names): string {
  const words = t().skills.says;
  const category = names.category(check.category);
  const subject = readsParameter(check)
    ? words.field(category, names.field(check.parameter))
    : words[check.check === 'edge' ? 'edge' : 'spacing'](category);
  const parts =
    check.check === 'pattern'
      ? [words.unlike(check.verdict, check.pattern)]
      : check.limits.map(({ verdict, relation, value }) =>
          words.limit(verdict, relation, check.check === 'edge' && /\d$/.test(value) ? `${value} × Ø` : value),
        );
  return words.whole(subject, [
    ...parts,
    ...(check.isRequired ? [words.required] : []),
    ...('where' in check.others ? [words.where] : []),
  ]);
}
