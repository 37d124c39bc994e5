// JSON and numbers in one file that says whether it is whole.

const MAGIC = 'LINTELPK';
const FORMAT = 1;
/** Where each part begins. The hash is the SHA-256 of all that follows it, and the numbers follow the JSON. */
const AT = { format: 8, hash: 12, length: 44, json: 48 };

type Bytes = Uint8Array<ArrayBuffer>;

async function hashOf(bytes: Bytes): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.subarray(AT.length)));
}

/** They are read in place, so they start on a multiple of 4. */
function numbersAt(jsonLength: number): number {
  return AT.json + Math.ceil(jsonLength / 4) * 4;
}

export async function seal(value: unknown, numbers: Uint8Array = new Uint8Array()): Promise<Bytes> {
  const encoder = new TextEncoder();
  const json = encoder.encode(JSON.stringify(value));
  const bytes = new Uint8Array(numbersAt(json.length) + numbers.length);
  const view = new DataView(bytes.buffer);
  bytes.set(encoder.encode(MAGIC));
  view.setUint32(AT.format, FORMAT, true);
  view.setUint32(AT.length, json.length, true);
  bytes.set(json, AT.json);
  bytes.set(numbers, numbersAt(json.length));
  bytes.set(await hashOf(bytes), AT.hash);
  return bytes;
}

/** Throws with the reason. The numbers are a view of the bytes. */
export async function unseal<Value>(bytes: Bytes): Promise<[Value, Bytes]> {
  const decoder = new TextDecoder();
  if (bytes.length < AT.json || decoder.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC)
    throw new Error('It is not a search pack.');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (view.getUint32(AT.format, true) !== FORMAT) throw new Error('It is from another release of Lintel.');
  const hash = await hashOf(bytes);
  if (hash.some((byte, at) => byte !== bytes[AT.hash + at])) throw new Error('It is damaged or incomplete.');
  const length = view.getUint32(AT.length, true);
  return [JSON.parse(decoder.decode(bytes.subarray(AT.json, AT.json + length))), bytes.subarray(numbersAt(length))];
}
