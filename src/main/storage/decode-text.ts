import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * The web's standard decoding, in which a byte-order mark decides. Excel's CSV has none, and may be in the
 * `legacy` encoding. Libraries that guess from a short list's letters turn ½ into ˝, so none is asked.
 */
export function decodeText(bytes: Uint8Array, legacy = 'utf-8'): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : legacy);
}
