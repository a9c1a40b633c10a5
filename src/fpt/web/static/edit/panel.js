// The grade and its explanation, beside the editor.

import { $, button, element, fill, fillSome, isNews, picture, setText, warning } from "../dom.js";
import { _, labelled } from "../setup.js";

const MOST_WORDS = 40;
const MOST_SENTENCES = 8;

const heading = (text) => element("h3", {}, text);
const small = (text) => element("p", {}, element("small", {}, text));

// The panel scrolls with the page until its end is in view, and then stays.
const sizes = new ResizeObserver(() => {
  $("aside").style.top = `min(${$("#grade").offsetHeight}px + 1.2rem, 100vh - ${$("aside").offsetHeight}px - 0.5rem)`;
});
for (const card of [$("aside"), $("#grade")]) sizes.observe(card);

// `state` is "empty", "waiting", "refused", "graded", or "old" while a newer grade is overdue.
export function showState(state, message = "") {
  $(".desk").dataset.state = state;
  setText($("#edit-status"), message);
}

function setChip(chip, grade) {
  chip.className = `chip l${grade.level}`;
  setText(chip, grade.level_name);
}

export function showGrade(now, began) {
  setText($("[data-tab=edit] style"), now.styles);
  setChip($("#now .chip"), now);
  $("#began").hidden = $("#restart").hidden = !began;
  if (began) setChip($("#began .chip"), began);
  // Rounded first, so that the move agrees with the two scores beside it.
  const move = began ? now.difficulty.toFixed(1) - began.difficulty.toFixed(1) : 0;
  const way = move < 0 ? "easier" : "harder";
  const hasMoved = move !== 0;
  const scores = began && began.score !== now.score ? `${began.score} → ${now.score}` : now.score;
  const size = Math.abs(move).toFixed(1);
  const moved = move < 0 ? _("{size} levels easier", { size }) : _("{size} levels harder", { size });
  fill(
    $("#figures"),
    Boolean(now.range) && element("span", {}, labelled(_("Likely range"), now.range)),
    element("span", {}, labelled(now.is_numeric ? _("Value") : _("Score"), scores)),
    hasMoved && element("b", { className: way }, moved),
  );
  setText($("#warnings"), now.warnings.join(" "));
  if (!isNews($("#among"), [now.picture, now.caveat, hasMoved && began.place])) return;
  fill($("#among"), heading(now.said.among), picture(now.picture), small(now.said.dots), warning(now.caveat));
  if (hasMoved) {
    const style = `--at:${began.place}%`;
    $("#among .scale").append(
      element("i", { className: "start", style }),
      element("em", { style }, _("began")),
    );
  }
}

export function showReasons(now, findWord) {
  const { said } = now;
  fill($("#why"), heading(said.why), now.reasons ? picture(now.reasons) : element("p", {}, said.no_reasons));
  const above = [...new Map(now.words.filter((own) => own.kind).map((own) => [own.word, own])).values()];
  const legend = [
    now.sentences.length > 0 && ["sentence", said.sentences],
    above.length > 0 && ["above", said.words],
    above.some((own) => own.kind === "key") && ["key", said.key_words],
    !now.sentences.length && !above.length && ["", said.nothing_above],
    now.left_out.length > 0 && ["left-out", _("not counted")],
  ].filter(Boolean);
  if (isNews($("#legend"), legend)) fill($("#legend"), legend.map(([className, text]) => element("span", { className }, text)));
  $("#above").hidden = !above.length;
  setText($("#above h3"), said.reading);
  setText($("#word-notes"), said.word_notes);
  listWords($("#above .words"), above, findWord);
  if (isNews($("#profile"), now.profile)) fill($("#profile"), now.profile && [heading(said.profile), picture(now.profile)]);
}

export function showAdvice(advice, findWord, swapWord, findSentence) {
  $("#advice").classList.remove("stale");
  $("#advice").hidden = !advice?.summary;
  if ($("#advice").hidden) return;
  setText($("#advice h3"), advice.heading ?? "");
  setText($("#steps"), advice.summary);
  $("#advice .words").hidden = !advice.replace.length;
  $("#split").hidden = !advice.split.length;
  const label = element("b", {}, labelled(_("Replace"), ""));
  listWords($("#advice .words"), advice.replace, findWord, swapWord, label);
  const teach = advice.teach?.map((word) => ({ word })) ?? [];
  listWords($("#teach"), teach, findWord, null, teach.length > 0 && element("b", {}, labelled(_("Keep and teach"), "")));
  fillSome($("#split ul"), advice.split, MOST_SENTENCES, (own) =>
    element("li", {}, button("link", () => findSentence(own), own.opening)),
  );
}

export function foldLists() {
  for (const list of document.querySelectorAll("aside [data-is-whole]")) delete list.dataset.isWhole;
}

function listWords(list, words, findWord, swapWord, ...label) {
  const draw = ({ word, text, level, easier }) => {
    const found = button("", () => findWord(word), element("bdi", {}, text ?? word), level && element("small", {}, level));
    const swap = swapWord && easier && button("swap", () => swapWord(word), `→ ${easier}`);
    return swap ? element("span", { className: "pair" }, found, swap) : found;
  };
  const shown = [words.map(({ word, level, easier }) => [word, level, swapWord && easier]), list.dataset.isWhole];
  if (isNews(list, shown)) fillSome(list, words, MOST_WORDS, draw, ...label.filter(Boolean));
}
