import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  look?: 'plain' | 'primary' | 'quiet' | 'small';
  icon?: IconName;
  /** The tooltip, and the name of a button that has only an icon. */
  hint?: string;
  isDisabled?: boolean;
  isExpanded?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button({ look = 'plain', icon, hint, children, ...state }: ButtonProps): JSX.Element {
  return (
    <button
      type={state.onClick ? 'button' : 'submit'}
      class={`button ${look}${children ? '' : ' square'}`}
      title={hint}
      aria-label={children ? undefined : hint}
      aria-expanded={state.isExpanded}
      disabled={state.isDisabled}
      onClick={() => state.onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
