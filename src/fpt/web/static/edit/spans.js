// How one text differs from another, and following marks through an edit until fpt sends new ones.

// The one stretch that differs: from `start` to `end` before, with `growth` more units after.
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, growth: after.length - before.length };
}

// A span that was edited is lost, unless it `stretches` and the edit lies inside it.
export function moved(spans, { start, end, growth }, stretches) {
  return spans.flatMap((span) => {
    if (span.end <= start) return [span];
    if (span.start >= end) return [{ ...span, start: span.start + growth, end: span.end + growth }];
    const isInside = span.start <= start && end <= span.end;
    return stretches && isInside ? [{ ...span, end: span.end + growth }] : [];
  });
}

// Whether a text is a rewriting of another, by the share of its pairs of words that were there.
export function isRewriting(original, text, share = 1 / 3) {
  const pairs = (own) => {
    const words = own.toLowerCase().match(/\p{Script=Han}|\p{L}+/gu) ?? [];
    return words.slice(1).map((word, place) => `${words[place]} ${word}`);
  };
  const [known, found] = [new Set(pairs(original)), pairs(text)];
  return found.filter((pair) => known.has(pair)).length > found.length * share;
}
