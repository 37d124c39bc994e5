// Completion of the API's names. It follows declared types and chains of calls, and offers nothing where it cannot.
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { ApiName, ApiSearch } from '../../api/api-search.ts';
import { codeOf, partnerOf } from '../../tools/csharp-text.ts';

/** Of `var a = b; var b = c; …`, and of a chain of calls. */
const MOST_STEPS = 12;
const CONTEXT = ['Selection', 'Note', 'Select', 'Show', 'Call', 'LengthUnit', 'Language'];

/** What stands before a dot: a type itself, or a value of it. */
interface Receiver {
  type: string;
  isStatic: boolean;
}

/** `locals` are the variables that a script starts with, and their types. */
export function completeApi(api: Pick<ApiSearch, 'names'>, locals: Record<string, string>): CompletionSource {
  /** The expression that ends where `code` does. */
  async function receiverOf(code: string, steps = MOST_STEPS): Promise<Receiver | undefined> {
    const whole = code.trimEnd().replace(/[?!]$/, '');
    const isCall = whole.endsWith(')');
    const before = isCall ? whole.slice(0, partnerOf(whole, whole.length - 1) ?? 0).trimEnd() : whole;
    const name = lastWord(before);
    const rest = before.slice(0, before.length - name.length).trimEnd();
    if (!name || steps === 0) return undefined;
    if (['new', 'as'].includes(lastWord(rest))) return { type: name, isStatic: false };
    if (rest.endsWith('.')) {
      const member = (await membersOf(await receiverOf(rest.slice(0, -1), steps - 1))).find(
        (one) => one.label === name,
      );
      return member?.gives ? { type: member.gives, isStatic: false } : undefined;
    }
    if (isCall) return undefined;
    if (Object.hasOwn(locals, name)) return { type: locals[name] as string, isStatic: false };
    const declarations = rest.matchAll(new RegExp(String.raw`\b(var|[A-Z]\w*)\??\s+${name}\b(?:\s*=([^;]*);)?`, 'g'));
    const declared = [...declarations].at(-1);
    if (!declared) return { type: name, isStatic: true };
    const [all, type = '', value = ''] = declared;
    const cast = type === 'var' ? /^\s*\(([A-Z]\w*)\)/.exec(value)?.[1] : type;
    if (cast) return { type: cast, isStatic: false };
    return value ? receiverOf(rest.slice(0, declared.index + all.length - 1), steps - 1) : undefined;
  }

  async function membersOf(receiver: Receiver | undefined): Promise<ApiName[]> {
    return receiver ? (await api.names(receiver.type)).filter(({ isStatic }) => isStatic === receiver.isStatic) : [];
  }

  async function optionsAfter(code: string, typed: string): Promise<Completion[]> {
    const before = code.trimEnd();
    if (!before.endsWith('.')) {
      const variables = Object.entries(locals).map(([label, detail]) => ({ label, detail }));
      return /^[a-z]/.test(typed) ? variables : [...variables, ...(await api.names()).map(optionOf)];
    }
    const owner = before.slice(0, -1);
    if (lastWord(owner) === 'context') return CONTEXT.map((label) => ({ label }));
    return (await membersOf(await receiverOf(owner))).map(optionOf);
  }

  return async ({ state, pos, explicit }) => {
    const text = state.sliceDoc(0, pos);
    // A letter that is typed in a comment or a string does not stay a letter.
    if (!codeOf(`${text}x`).endsWith('x')) return null;
    const typed = lastWord(text);
    const from = pos - typed.length;
    const code = codeOf(text).slice(0, from);
    if (!explicit && typed.length < 3 && !code.endsWith('.')) return null;
    // Library says why the API cannot be read. Typing goes on without it.
    const options = await optionsAfter(code, typed).catch(() => []);
    return { from, options, validFor: /^\w*$/ };
  };
}

function lastWord(code: string): string {
  return /\w*$/.exec(code.slice(-200))?.[0] ?? '';
}

function optionOf({ label, signatures }: ApiName): Completion {
  return { label, info: signatures.join('\n') || undefined };
}
