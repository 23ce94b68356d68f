// A few megabytes of brackets can stall main for seconds, and the window after it, so JSON is measured first.
const MAX_DEPTH = 64;
/** The limit applies to each list or object by itself. */
const MAX_ENTRIES = 10_000;
const MAX_VALUES = 500_000;
const MAX_TEXT_LENGTH = 100_000;

export const clipText = (text: string): string =>
  text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH).toWellFormed()}…` : text;

function endOfString(json: string, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}

/** Answers the length of the longest string. */
function measure(json: string): number {
  const outer: number[] = [];
  let [entries, values, longest] = [0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      const end = endOfString(json, at);
      longest = Math.max(longest, end - at);
      at = end;
    } else if (character === ']' || character === '}') {
      entries = outer.pop() ?? 0;
    } else if (character === ',' || character === '[' || character === '{') {
      if (character !== ',') outer.push(entries);
      entries = character === ',' ? entries + 1 : 1;
      if (++values > MAX_VALUES || entries > MAX_ENTRIES || outer.length > MAX_DEPTH)
        throw new RangeError('The answer is too large or too deep.');
    }
  }
  return longest;
}

/** Throws on JSON beyond the bounds. A long string is only cut, so that one shop's text cannot hide a whole list. */
export function parseBoundedJson(json: string): unknown {
  return measure(json) > MAX_TEXT_LENGTH
    ? JSON.parse(json, (_key, value: unknown) => (typeof value === 'string' ? clipText(value) : value))
    : JSON.parse(json);
}
