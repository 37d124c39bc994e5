// From a sequence to the text of its steps.yaml. This brings in the YAML library.
import { Document, isMap, isPair, isScalar, isSeq, visit } from 'yaml';
import type { Json } from '../../bridge/run.ts';
import type { WrittenSequence } from './written.ts';

/** Text for an argument or a cell, which is never taken for a formula. */
export function literal(text: string): Json {
  return text.startsWith('=') ? { literal: text } : text;
}

/** Each argument, wording and row takes one line. */
export function sequenceText({ format, steps, result, lists }: WrittenSequence): string {
  const document = new Document({ format, steps, result, lists }, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }, path) {
      const name = isScalar(key) ? `${key.value}` : '';
      const outer = path.at(-2);
      const isValue = isPair(outer) && isScalar(outer.key) && ['arguments', 'let'].includes(`${outer.key.value}`);
      if (!isMap(value) && !isSeq(value)) return undefined;
      if (isValue || ['title', 'columns', 'in'].includes(name)) value.flow = true;
      else if (name === 'rows' && isSeq(value)) for (const row of value.items) if (isSeq(row)) row.flow = true;
      return isValue || name === 'rows' ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}
