import type { Host } from '../bridge/host.ts';
import type { DocumentInfo } from '../bridge/model.ts';
import { MAX_MESSAGE_BYTES } from '../bridge/protocol.ts';
import type { Building } from './building.ts';

/** In a message, one UTF-16 unit of JSON text takes at most three bytes. The rest is left for the envelope. */
const PART_LENGTH = Math.floor((MAX_MESSAGE_BYTES - 1000) / 3);

/** Replaces Studio's open model. If it rejects, the model that was open still is. */
export async function openBuilding(host: Host, building: Building): Promise<DocumentInfo> {
  const texts = inParts(JSON.stringify(building));
  const upload = crypto.randomUUID();
  let opened: DocumentInfo | null = null;
  for (const [part, text] of texts.entries()) {
    opened = (await host.call('studio.open', { upload, part, parts: texts.length, text })).document;
  }
  if (!opened) throw new Error(`The host took all of ${building.title} but did not open it.`);
  return opened;
}

function inParts(text: string): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    let end = start + PART_LENGTH;
    // Half of a surrogate pair would not survive the host's JSON reader.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end -= 1;
    parts.push(text.slice(start, end));
    start = end;
  }
  return parts;
}
