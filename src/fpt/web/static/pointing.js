// A word's level, for the word under the pointer and for the word at the caret.

import { $, setText } from "./dom.js";
import { _, labelled } from "./setup.js";

export function showLevels(area, mirror) {
  const tip = $("#tip");

  area.addEventListener("pointermove", (event) => {
    const word = !event.buttons && mirror.wordUnder(event.clientX, event.clientY);
    tip.hidden = !word;
    if (!word) return;
    const boxes = [...word.getClientRects()];
    const box = boxes.find((own) => event.clientY <= own.bottom) ?? boxes[0];
    const paper = area.getBoundingClientRect();
    tip.textContent = word.dataset.level;
    tip.style.left = `${box.left + box.width / 2 - paper.left}px`;
    tip.style.top = `${box.top - paper.top - 2}px`;
  });
  for (const name of ["pointerleave", "input"]) {
    area.addEventListener(name, () => (tip.hidden = true));
  }

  function atCaret() {
    const word = document.activeElement === area && mirror.wordAt(area.selectionStart);
    const hint = mirror.marks.words.length ? _("Point at a word, or put the caret in it, to see its level.") : "";
    setText($("#word"), word ? labelled(area.value.slice(word.start, word.end), word.level) : hint);
  }
  document.addEventListener("selectionchange", atCaret);
  area.addEventListener("focus", atCaret);
  return atCaret;
}
