// A word's level, for the word under the pointer and for the word at the caret.

import { $, setText } from "../dom.js";
import { _, labelled } from "../setup.js";

// Returns a function that shows the caret's word again.
export function showLevels(editor) {
  const [paper, tip] = [$(".paper"), $("#tip")];
  const wordsAt = (place) => editor.marks.words.filter((word) => word.start <= place && place <= word.end);

  function wordUnder(x, y) {
    const point = document.caretPositionFromPoint?.(x, y);
    const holds = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    for (const word of point ? wordsAt(editor.placeOf(point.offsetNode, point.offset)) : []) {
      const box = [...editor.rangeOf(word).getClientRects()].find(holds);
      if (box) return { word, box };
    }
    return null;
  }

  paper.addEventListener("pointermove", (event) => {
    const found = !event.buttons && wordUnder(event.clientX, event.clientY);
    tip.hidden = !found;
    if (!found) return;
    const [{ word, box }, origin] = [found, paper.getBoundingClientRect()];
    tip.textContent = word.level;
    tip.style.left = `${box.left + box.width / 2 - origin.left}px`;
    tip.style.top = `${box.top - origin.top - 2}px`;
  });
  for (const name of ["pointerleave", "input"]) {
    paper.addEventListener(name, () => (tip.hidden = true));
  }

  function atCaret() {
    const near = document.activeElement === editor.area ? wordsAt(editor.caret) : [];
    const word = near.find((own) => own.kind) ?? near.at(-1);
    const hint = editor.marks.words.length ? _("Point at a word, or put the caret in it, to see its level.") : "";
    setText($("#word"), word ? labelled(editor.text.slice(word.start, word.end), word.level) : hint);
  }
  document.addEventListener("selectionchange", atCaret);
  paper.addEventListener("focusin", atCaret);
  return atCaret;
}
