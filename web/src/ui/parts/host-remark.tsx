import type { JSX } from 'preact';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { language, t } from '../text/text.ts';

/** A cause that the host gives with no code. English that has no translation is labelled as such. */
export function HostRemark({ text }: { text: string }): JSX.Element {
  const translated = fromHost(text, useServices().agent.vocabulary.value);
  if (translated !== text || language.value === 'en') return <p>{translated}</p>;
  return (
    <details class="original">
      <summary>{t().problem.original}</summary>
      <div lang="en">{text}</div>
    </details>
  );
}
