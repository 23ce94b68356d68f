// A paper that the app made ends in a comment. Signing it electronically, or scanning it, gives a file that does not.
const ENDING = Buffer.from('\n% Siplah Desktop: belum ditandatangani\n');

export const markUnsigned = (pdf: Uint8Array): Uint8Array => Buffer.concat([pdf, ENDING]);

export const isUnsigned = (file: Uint8Array): boolean => ENDING.equals(file.subarray(-ENDING.length));
