import { PreTrainedTokenizer } from '@xenova/transformers';
import type { ModelSettings } from './model-card.ts';

export interface Tokens {
  ids: number[];
  /** The share of the text's tokens that are in the model's vocabulary. */
  known: number;
}

/** No model here reads further than this, and tokenising a whole document to drop most of it takes long. */
const MAX_CHARACTERS_PER_TOKEN = 16;

export function createTokenizer(file: Uint8Array, settings: ModelSettings): (text: string) => Tokens {
  const content = new TextDecoder().decode(file);
  const definition = settings.tokenizer === 'vocab.txt' ? bertDefinition(content, settings) : JSON.parse(content);
  const tokenizer = new PreTrainedTokenizer(definition, {});
  return (text) => {
    const all = tokenizer.encode(text.slice(0, settings.maxTokens * MAX_CHARACTERS_PER_TOKEN));
    // The library's own truncation drops the closing token, which the model was trained to see.
    const ids = all.length > settings.maxTokens ? [...all.slice(0, settings.maxTokens - 1), ...all.slice(-1)] : all;
    const words = ids.slice(1, -1);
    return { ids, known: words.filter((id) => id !== tokenizer.model.unk_token_id).length / (words.length || 1) };
  };
}

/** The tokenizer.json that a bare BERT vocabulary stands for. */
function bertDefinition(vocabulary: string, { lowercase = true }: ModelSettings): object {
  const vocab = Object.fromEntries(vocabulary.split(/\r\n?|\n/).map((line, id) => [line.trimEnd(), id]));
  const missing = ['[UNK]', '[CLS]', '[SEP]'].find((token) => vocab[token] === undefined);
  if (missing) throw new Error(`vocab.txt is not a BERT vocabulary in UTF-8: it has no ${missing}.`);
  return {
    model: { type: 'WordPiece', vocab, unk_token: '[UNK]', continuing_subword_prefix: '##' },
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', vocab['[CLS]']], sep: ['[SEP]', vocab['[SEP]']] },
    decoder: null,
    // With none, "[SEP]" typed by a user stays text.
    added_tokens: [],
  };
}
