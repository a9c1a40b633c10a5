// The copy of the text that lies behind the textarea and carries the marks.
// The textarea is never written to while one types, so caret, undo and input methods are its own.

import { element } from "./dom.js";
import { moved } from "./spans.js";

export class Mirror {
  text = "";
  marks = { words: [], sentences: [] };
  #lines = [];

  constructor(box) {
    this.box = box;
  }

  follow(text) {
    this.marks = moved(this.marks, this.text, text);
    this.text = text;
    this.#draw();
  }

  // The text may have been edited since it was sent.
  mark(marks, sent) {
    this.marks = moved(marks, sent, this.text);
    this.#draw();
  }

  unmark() {
    this.mark({ words: [], sentences: [] }, this.text);
  }

  wordAt(place) {
    const { words } = this.marks;
    const holder = words.find((word) => word.start <= place && place < word.end);
    return holder ?? words.find((word) => word.end === place);
  }

  wordUnder(x, y) {
    return document.elementsFromPoint(x, y).find((own) => own.dataset.level);
  }

  scrollTo(place) {
    let line = 0;
    for (const { length } of this.text.split("\n")) {
      if (place <= length) break;
      [place, line] = [place - length - 1, line + 1];
    }
    const pieces = [...this.box.children[line].children];
    const piece = pieces.find((own) => (place -= own.textContent.length) < 0);
    piece?.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const lines = linesOf(this.text, this.marks);
    patch(this.box, this.#lines, lines, (pieces, row = element("div"), old = []) => {
      patch(row, old, pieces, drawn);
      return row;
    });
    this.#lines = lines;
  }
}

const isSame = (a, b) =>
  Array.isArray(a) ? a.length === b.length && a.every((own, n) => isSame(own, b[n])) : a === b;

// Only the children that changed are touched, so a long text or paragraph stays quick.
// `update` returns an item's child. It also gets the child and the item that were there, if any.
function patch(parent, old, items, update) {
  const most = Math.min(items.length, old.length);
  let tail = 0;
  while (tail < most && isSame(items.at(-1 - tail), old.at(-1 - tail))) tail++;
  const children = [...parent.children];
  for (const child of children.slice(most - tail, old.length - tail)) child.remove();
  for (let n = 0; n < items.length - tail; n++) {
    if (n >= most - tail) {
      parent.insertBefore(update(items[n]), children[old.length - tail] ?? null);
    } else if (!isSame(items[n], old[n])) {
      const child = update(items[n], children[n], old[n]);
      if (child !== children[n]) children[n].replaceWith(child);
    }
  }
}

// For each line, its pieces: [text, whether its sentence is marked, its word's kind and level].
function linesOf(text, { words, sentences }) {
  const lines = [[]];
  let [at, w, s] = [0, 0, 0];
  while (at < text.length) {
    while (words[w]?.end <= at) w++;
    while (sentences[s]?.end <= at) s++;
    const edge = (span) => (!span ? text.length : span.start > at ? span.start : span.end);
    const end = Math.min(edge(words[w]), edge(sentences[s]));
    const word = words[w]?.start <= at ? words[w] : {};
    for (const [n, piece] of text.slice(at, end).split("\n").entries()) {
      if (n) lines.push([]);
      if (piece) lines.at(-1).push([piece, sentences[s]?.start <= at, word.kind, word.level]);
    }
    at = end;
  }
  return lines;
}

function drawn([text, isMarked, kind, level]) {
  const piece = element(isMarked ? "mark" : "span", {}, text);
  if (kind) piece.className = kind;
  if (level) piece.dataset.level = level;
  return piece;
}
