// The marked word at the caret: its meaning, easier words to swap in, and "My class knows this".

import { $, button, element, fill, isNews } from "../dom.js";
import { _ } from "../setup.js";

export class Hint {
  #swapped = null; // The text as the last swap left it.

  constructor(editor, onKnown) {
    Object.assign(this, { editor, onKnown, box: $("#hint") });
    // A click on a button must leave the caret in its word.
    this.box.onpointerdown = (event) => event.target.closest("button") && event.preventDefault();
    document.addEventListener("selectionchange", () => this.show());
  }

  // As typing does it, so that the browser's own Undo takes it back.
  swap(word, { text, article }) {
    const before = article && /\ban?(\s+["“‘']?)$/i.exec(this.editor.text.slice(0, word.start).slice(-20));
    this.editor.select({ start: word.start - (before ? before[0].length : 0), end: word.end });
    document.execCommand("insertText", false, before ? article + before[1] + text : text);
    this.#swapped = this.editor.text;
    this.show();
  }

  show() {
    const { editor, box } = this;
    if (box.contains(document.activeElement)) return;
    const { caret } = editor;
    const word = editor.marks.words.find((own) => own.kind && own.start <= caret && caret <= own.end);
    const canUndo = this.#swapped === editor.text;
    if (!isNews(box, [word, canUndo])) return;
    const undo = () => (editor.focus(), document.execCommand("undo"), this.show());
    const known = () => (editor.focus(), this.onKnown(word.word));
    fill(
      box,
      word ? [
        element("span", { className: "meaning" }, word.pinyin && element("b", {}, word.pinyin), word.meaning),
        word.easier.map((own) => button("swap", () => this.swap(word, own), own.text)),
        button("link known", known, _("My class knows this")),
      ].flat() : [],
      canUndo && button("link undo", undo, _("Undo")),
    );
  }
}
