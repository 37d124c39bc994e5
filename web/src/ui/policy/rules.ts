// The office's rules as the host last gave them. Until it has, everything is offered, and the host still refuses.
import { signal } from '@preact/signals';
import type { PolicyStatus } from '../../bridge/policy.ts';

export const rules = signal<PolicyStatus>();

export const isAllowed = ({ name }: { name: string }): boolean => !rules.value?.forbiddenTools.includes(name);

export const allowsCode = (): boolean => rules.value?.allowsCode !== false;
