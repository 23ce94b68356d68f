const BLOCKS = 'p|div|ul|ol|li|h[1-6]|table|tr|td|blockquote|pre';
const INLINE = 'a|b|strong|i|em|u|s|sub|sup|span|font|script|style|iframe';

/** A closing tag or a line break, since a lone `<` is common in plain text: "usia <7 tahun". */
const LAYOUT = new RegExp(String.raw`</(${BLOCKS})>|<(p|li)>|<[bh]r ?/?>`, 'i');
const OTHER = new RegExp(String.raw`</(${INLINE})>|<img\s[^<>]{0,200}src=`, 'i');

/** A backend does not say whether a description is HTML. `inline` is HTML that still relies on its line breaks. */
export function markupOf(text: string): 'plain' | 'inline' | 'blocks' {
  if (LAYOUT.test(text)) return 'blocks';
  return OTHER.test(text) ? 'inline' : 'plain';
}
