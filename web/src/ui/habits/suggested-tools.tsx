import type { JSX } from 'preact';

export function SuggestedTools(): JSX.Element | null {
  return null;
}
