// Bytes cross the bridge as base64, in parts.

/** As base64 it is half a message, and a few milliseconds' work. */
export const PART_BYTES = 384 * 1024;
/** `String.fromCharCode` takes only so many arguments. */
const CHARACTERS_AT_ONCE = 8192;

/** WebView2 may be older than `Uint8Array.toBase64`. */
export function base64Of(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHARACTERS_AT_ONCE));
  }
  return btoa(binary);
}
