import type { JSX } from 'preact';
import type { Boundary } from '../../language/reading.ts';
import { Icon } from '../parts/icon.tsx';
import { useNames } from '../reading/use-names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { suggestions } from './suggestions.ts';

export function SuggestionList({ after }: { after?: Boundary }): JSX.Element | null {
  const { agent } = useServices();
  const requests = suggestions(useNames(), after);
  if (requests.length === 0) return null;
  return (
    <ul class="suggestions" aria-label={t().welcome.try}>
      {requests.map((request) => (
        <li key={request}>
          <button type="button" onClick={() => agent.say(request)}>
            {request}
            <Icon name="next" />
          </button>
        </li>
      ))}
    </ul>
  );
}
