// The grade and its explanation, beside the editor.

import { $, button, element, fill, picture, refill, setText, warning } from "./dom.js";
import { _, labelled } from "./setup.js";

const MOST_WORDS = 40;
const MOST_SENTENCES = 8;

const heading = (text) => element("h3", {}, text);
const small = (text) => element("p", {}, element("small", {}, text));

function setChip(chip, grade) {
  chip.className = `chip l${grade.level}`;
  setText(chip, grade.level_name);
}

export function showGrade(now, began) {
  setText($("[data-tab=edit] style"), now.styles);
  setChip($("#now .chip"), now);
  $("#began").hidden = !began;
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
    element("span", {}, labelled(_("Likely range"), now.range)),
    element("span", {}, labelled(now.is_numeric ? _("Value") : _("Score"), scores)),
    hasMoved && element("b", { className: way }, moved),
  );
  fill($("#among"), heading(now.said.among), picture(now.picture), small(now.said.dots));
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
  fill($("#warnings"), now.warnings.map(warning));
  const reasons = now.reasons ? picture(now.reasons) : element("p", {}, said.no_reasons);
  fill($("#why"), heading(said.why), reasons);
  const marked = now.words.filter((own) => own.kind);
  const above = [...new Map(marked.map((own) => [own.word, own])).values()];
  const legend = [
    now.sentences.length > 0 && element("mark", {}, said.sentences),
    above.length > 0 && element("span", { className: "above" }, said.words),
    above.some((own) => own.kind === "key") && element("span", { className: "key" }, said.key_words),
  ].filter(Boolean);
  refill(
    $("#above"),
    heading(said.reading),
    element("p", { className: "legend" }, legend.length ? legend : said.nothing_above),
    above.length > 0 && [wordList(above, findWord), small(_("Choose a word to find it in the text.")), small(said.word_notes)],
  );
}

export function showAdvice(advice, findWord, findSentence) {
  $("#advice").classList.remove("stale");
  if (!advice?.summary) return fill($("#advice"));
  const label = (text) => element("b", {}, labelled(text, ""));
  const sentences = advice.split
    .slice(0, MOST_SENTENCES)
    .map((own) => element("li", {}, button("link", () => findSentence(own.typed), own.opening)));
  const words = advice.replace.map((word) => ({ word }));
  const steps = element(
    "div",
    { className: "note" },
    element("p", {}, advice.summary),
    words.length > 0 && wordList(words, findWord, label(_("Replace"))),
    sentences.length > 0 && [
      element("p", {}, label(_("Split"))),
      element("ul", {}, sentences),
      rest(advice.split, MOST_SENTENCES),
    ],
  );
  refill($("#advice"), heading(advice.heading), steps);
}

function wordList(words, findWord, label) {
  const buttons = words
    .slice(0, MOST_WORDS)
    .map(({ word, level }) =>
      button("", () => findWord(word), word, level && element("small", {}, level)),
    );
  return element("p", { className: "words" }, label, buttons, rest(words, MOST_WORDS));
}

function rest(all, most) {
  return all.length > most && element("span", {}, _("and {count} more", { count: all.length - most }));
}
