import { expect, test } from 'vitest';
import { createTokenizer } from './tokenizer.ts';

const VOCABULARY = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', 'wall', '##s', '[', ']', 'sep'];
const settings = { tokenizer: 'vocab.txt', maxTokens: 6 };
const tokenizerOf = (content, overrides) => createTokenizer(Buffer.from(content), { ...settings, ...overrides });
const tokenize = tokenizerOf(VOCABULARY.join('\n'));

test.each([
  ['LF', `${VOCABULARY.join('\n')}\n`],
  ['CR and trailing spaces', VOCABULARY.join(' \r')],
  ['CRLF and a byte order mark', `\ufeff${VOCABULARY.join('\r\n')}\r\n`],
])('a vocabulary with %s is read', (_, content) => {
  expect(tokenizerOf(content)('Walls')).toEqual({ ids: [2, 4, 5, 3], known: 1 });
});

test('a vocabulary saved as UTF-16 is refused by name', () => {
  expect(() => tokenizerOf(Buffer.from(VOCABULARY.join('\n'), 'utf16le'))).toThrow('not a BERT vocabulary in UTF-8');
});

test('a long text is cut and keeps its closing token', () => {
  expect(tokenize('wall '.repeat(100_000)).ids).toEqual([2, 4, 4, 4, 4, 3]);
});

test('a special token that a user types stays text', () => {
  expect(tokenize('[SEP]').ids).toEqual([2, 6, 8, 7, 3]);
});

test('the share of unknown tokens is told', () => {
  expect(tokenize('wall 幕墙门').known).toBe(0.25);
});

test('a tokenizer.json of the kind that multilingual models have is read', () => {
  const special = (id) => ({ SpecialToken: { id, type_id: 0 } });
  const definition = {
    model: { type: 'Unigram', unk_id: 2, vocab: ['<s>', '</s>', '<unk>', '▁', '幕墙'].map((token) => [token, -1]) },
    normalizer: null,
    pre_tokenizer: { type: 'Metaspace', replacement: '▁', add_prefix_space: true },
    post_processor: {
      type: 'TemplateProcessing',
      single: [special('<s>'), { Sequence: { id: 'A', type_id: 0 } }, special('</s>')],
    },
    decoder: null,
    added_tokens: [],
  };
  const multilingual = tokenizerOf(JSON.stringify(definition), { tokenizer: 'tokenizer.json' });
  expect(multilingual('幕墙')).toEqual({ ids: [0, 3, 4, 1], known: 1 });
});
