// The project's documents as the host keeps them. It never looks inside one, nor at what its metadata means.
import { z } from 'zod';
import { nothing, offset, page } from './params.ts';

/** The first half of the original's SHA-256, so the same file always has the same id. */
const id = z.string();
const metadata = z.record(z.string(), z.string());

export const documentMethods = {
  /** The office's, which have a `folder`, then the oldest first, each as its `document.json`. `broken` names those that could not be read. */
  'documents.list': {
    params: z.object({ offset }),
    result: page(z.looseObject({ id })).extend({
      broken: z.array(z.object({ id, message: z.string() })),
      /** The office's folders that could not be read whole. */
      folderFaults: z.array(z.object({ folder: z.string(), message: z.string() })).optional(),
    }),
  },
  /** An original's bytes, in order, each part after the reply to the last. Nothing shows until `documents.add`. */
  'documents.upload': { params: z.object({ upload: id, offset, base64: z.string() }), result: nothing },
  /** Shelves an upload whose hash is `id`. A document that is there already stays as it is. */
  'documents.add': {
    params: z.object({ upload: id, id, file: z.string(), format: z.string(), pages: z.int().optional(), metadata }),
    result: z.object({ isNew: z.boolean() }),
  },
  'documents.read': { params: z.object({ id, offset }), result: z.object({ base64: z.string(), total: z.int() }) },
  /** Changes only the fields that are named, so two Revits keep each other's edits. */
  'documents.edit': { params: z.object({ id, metadata }), result: nothing },
  'documents.remove': { params: z.object({ id }), result: nothing },
} as const;
