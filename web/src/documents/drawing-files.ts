import type { Documents } from './documents.ts';
import type { DrawingFile } from './drawings/drawing.ts';

/** The drawings in Library, oldest first, the superseded too. */
export function drawingFiles(documents: Documents): DrawingFile[] {
  return documents.all.value
    .filter(({ format }) => format === 'dxf')
    .map(({ id, file, metadata }) => ({
      id,
      name: file,
      isSuperseded: metadata.status === 'superseded',
      async load() {
        const { drawing } = await documents.parsed(id);
        if (!drawing) throw new Error(`${file} was not read as a drawing.`);
        return drawing;
      },
    }));
}
