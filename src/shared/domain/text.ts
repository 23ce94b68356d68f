export function truncate(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

/** A file name that Windows accepts, whatever the text holds. */
export function safeFileName(text: string): string {
  const name = Array.from(text.replace(/[\\/:*?"<>|\p{Cc}\p{Cf}]+/gu, '-'))
    .slice(0, 120)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  if (name === '') return 'berkas';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}
