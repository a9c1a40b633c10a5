// The text that one types in. Marks are highlights on it, which change nothing in the document,
// so the caret, undo and input methods are the browser's own.

import { element } from "../dom.js";
import { difference, moved } from "./spans.js";

const NO_MARKS = { words: [], sentences: [], left_out: [] };

export class Editor {
  text = "";
  marks = NO_MARKS;
  isComposing = false;
  #pieces = []; // Each text node, with its place in the text.
  #painted = {};

  // `onEdit` is told once an input method has finished its word, with whether this was an undo.
  constructor(area, onEdit) {
    this.area = area;
    const box = area.parentElement;
    box.addEventListener("input", (event) => {
      this.#read();
      if (!this.isComposing) onEdit(Boolean(event.inputType?.startsWith("history")));
    });
    // Firefox loses the caret when Undo reaches back to an earlier text's element.
    box.addEventListener("keydown", () => {
      if (!getSelection().focusNode?.isConnected) getSelection().collapse(this.area, 0);
    });
    box.addEventListener("compositionstart", () => (this.isComposing = true));
    box.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.#read();
      onEdit(false);
    });
  }

  // In a new element, or Undo would bring pieces of the last text into this one.
  load(text) {
    const lines = text ? text.split("\n").map((line) => element("div", {}, line || element("br"))) : [];
    const [old, hadFocus] = [this.area, this.area === document.activeElement];
    this.area = old.cloneNode();
    for (const line of lines) this.area.append(line);
    old.replaceWith(this.area);
    if (hadFocus) this.focus();
    this.isComposing = false;
    this.marks = NO_MARKS;
    this.#read();
  }

  // The text may have been edited since it was sent.
  mark(marks = NO_MARKS, sent = this.text) {
    const edit = difference(sent, this.text);
    this.marks = {
      words: moved(marks.words, edit, false),
      sentences: moved(marks.sentences, edit, true),
      left_out: moved(marks.left_out, edit, true),
    };
    this.#paint();
  }

  focus() {
    this.area.focus({ preventScroll: true });
  }

  select(span) {
    const range = this.rangeOf(span);
    this.focus();
    getSelection().setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
    const { top, bottom } = range.getBoundingClientRect();
    if (top < innerHeight / 4 || bottom > innerHeight * 0.85) scrollBy(0, top - innerHeight / 2);
  }

  // The place of the caret, if it is in the text.
  get caret() {
    const { focusNode, focusOffset } = getSelection();
    return this.placeOf(focusNode, focusOffset);
  }

  placeOf(node, offset) {
    const piece = this.#pieces.find((own) => own.node === node);
    return piece && piece.start + offset;
  }

  rangeOf(span) {
    const { startContainer, startOffset, endContainer, endOffset } = this.#ends(span);
    const range = new Range();
    range.setStart(startContainer, startOffset);
    range.setEnd(endContainer, endOffset);
    return range;
  }

  #ends({ start, end }) {
    const [first, last] = [this.#pieceAt(start), this.#pieceAt(end - 1)];
    const offset = (piece, place) => Math.max(0, Math.min(place - piece.start, piece.node.length));
    return {
      startContainer: first.node,
      startOffset: offset(first, start),
      endContainer: last.node,
      endOffset: offset(last, end),
    };
  }

  #pieceAt(place) {
    let [low, high] = [0, this.#pieces.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#pieces[middle].start <= place) low = middle;
      else high = middle - 1;
    }
    return this.#pieces[low];
  }

  // Browsers end a line with a line feed, a <br> or a block. The last line's end is not text.
  #read() {
    const [before, pieces] = [this.text, []];
    let [text, isEnded] = ["", true];
    const add = (part) => ([text, isEnded] = [text + part, part.endsWith("\n")]);
    const visit = (parent) => {
      for (const node of parent.childNodes) {
        if (node.nodeName === "BR") add("\n");
        else if (node.nodeType === Node.TEXT_NODE) {
          if (!node.length) continue;
          pieces.push({ node, start: text.length });
          add(node.data);
        } else {
          const isBlock = node.nodeName === "DIV" || node.nodeName === "P";
          if (isBlock && !isEnded) add("\n");
          visit(node);
          if (isBlock && !isEnded) add("\n");
        }
      }
    };
    visit(this.area);
    [this.text, this.#pieces, this.#painted] = [isEnded ? text.slice(0, -1) : text, pieces, {}];
    this.area.classList.toggle("empty", !this.text);
    this.mark(this.marks, before);
  }

  #paint() {
    const { words, sentences, left_out } = this.marks;
    const layers = { sentence: sentences, "left-out": left_out, above: [], "above-next": [], key: [] };
    for (const word of words.filter((own) => own.kind)) {
      // Chinese has no spaces, so a word that touches the last one is drawn a little apart.
      const touches = word.kind === "above" && layers.above.at(-1)?.end === word.start;
      layers[touches ? "above-next" : word.kind].push(word);
    }
    for (const [name, spans] of Object.entries(layers)) {
      const places = spans.map((span) => `${span.start}-${span.end}`).join();
      if (this.#painted[name] === places) continue;
      this.#painted[name] = places;
      // Live ranges would slow down every key.
      const highlight = new Highlight();
      if (this.#pieces.length) for (const span of spans) highlight.add(new StaticRange(this.#ends(span)));
      CSS.highlights.set(name, highlight);
    }
  }
}
