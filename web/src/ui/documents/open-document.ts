import { type Opened, place } from '../library/place.ts';
import type { Services } from '../services.ts';

/** Shows a document in Library, from any tab. */
export function openDocument({ tab }: Pick<Services, 'tab'>, opened: Opened): void {
  place.value = { is: 'documents', opened };
  tab.value = 'library';
}
