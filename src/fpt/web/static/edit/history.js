// What an edit means for a text's past: whether it is still the same text, and where it began.

import { difference, isRewriting } from "./spans.js";

// In characters. Less is typed, or is quickly typed again.
const LEAST_PASTED = 20;
const LEAST_LOST = 80;

export const isWorthKeeping = ({ text, original }) => Boolean(original) || text.trim().length >= LEAST_PASTED;

export function isAnotherText(before, after) {
  const { start, end } = difference(before, after);
  return (end - start > before.length / 2 || !before.trim()) && !isRewriting(before, after);
}

// Progress counts from here, for as long as some of it is left.
export function beginningOf({ text, original, start }) {
  const beginning = start || original;
  return beginning.trim() === text.trim() || isRewriting(beginning, text, 1 / 5) ? beginning : "";
}

// The arguments for `Text.change`. Pasting in more of a text is no progress, so it joins the beginning.
export function edited({ name, text: before, original, start: chosen }, text, isUndo) {
  const { start, end, growth } = difference(before, text);
  const [added, beginning, content] = [text.slice(start, end + growth), chosen || original, { text }];
  const isPasted = !isUndo && added.length >= LEAST_PASTED;
  if (isPasted && !beginning) content.original = text;
  else if (isPasted && start === end && !isRewriting(`${beginning}\n${before}`, added)) {
    if (before.trim() === beginning.trim()) content[name || chosen ? "start" : "original"] = text;
    else if (!before.slice(end).trim()) content.start = `${beginning}\n${added}`;
  }
  return end - start >= LEAST_LOST ? [content, before] : [content];
}
