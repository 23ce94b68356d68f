// Finds orders by the words that a user types.

const SHORT_NUMBER = /^\d{1,3}$/;

export const searchWordsOf = (q: string): string[] => q.toLowerCase().split(/\s+/).filter(Boolean);

const hasNumber = (field: string, number: string): boolean =>
  field.match(/\d+/g)?.some((digits) => Number(digits) === Number(number)) === true;

/**
 * `fields` are in lower case. A short number belongs to the word before it, and must stand whole in the same field, or
 * "SD Negeri 1" would find every school whose order has a 1 in its number.
 */
export function matchesWords(fields: readonly string[], words: readonly string[]): boolean {
  return words.every((word, index) => {
    const before = words[index - 1];
    if (before === undefined || !SHORT_NUMBER.test(word)) return fields.some((field) => field.includes(word));
    return fields.some((field) => field.includes(before) && hasNumber(field, word));
  });
}
