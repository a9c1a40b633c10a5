// Following marks through an edit, until fpt sends new ones.

// The one stretch that differs: from `start` to `end` before, with `growth` more units after.
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, growth: after.length - before.length };
}

// A word that was edited loses its mark. A sentence keeps it through an edit inside it.
export function moved({ words, sentences }, before, after) {
  if (before === after) return { words, sentences };
  const { start, end, growth } = difference(before, after);
  const follow = (stretches) => (span) => {
    if (span.end <= start) return [span];
    if (span.start >= end) return [{ ...span, start: span.start + growth, end: span.end + growth }];
    const isInside = span.start <= start && end <= span.end;
    return stretches && isInside ? [{ ...span, end: span.end + growth }] : [];
  };
  return { words: words.flatMap(follow(false)), sentences: sentences.flatMap(follow(true)) };
}

// Whether one text is a rewriting of the other, by the pairs of words that they share.
export function isVersionOf(original, text) {
  const pairs = (own) => {
    const words = own.toLowerCase().match(/\p{Script=Han}|\p{L}+/gu) ?? [];
    return words.slice(1).map((word, place) => `${words[place]} ${word}`);
  };
  const [known, found] = [new Set(pairs(original)), pairs(text)];
  return found.filter((pair) => known.has(pair)).length > found.length / 3;
}
