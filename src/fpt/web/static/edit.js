// Edit: the text, its scale and its target.

import { Activity, discard } from "./activity.js";
import { $, fill, note, warning } from "./dom.js";
import { acceptFiles, upload } from "./files.js";
import { Grading } from "./grading.js";
import { Mirror } from "./mirror.js";
import { showAdvice, showGrade, showReasons } from "./panel.js";
import { showLevels } from "./pointing.js";
import { givenScale, listScales, onScales, scaleNamed, usualScale } from "./scales.js";
import { ask, messageOf, Problem } from "./server.js";
import { _, language, setup } from "./setup.js";
import { difference, isVersionOf } from "./spans.js";
import { recall, remember } from "./storage.js";
import { showTab } from "./tabs.js";

const LEAST_PASTED = 20;

const area = $("#text");
const mirror = new Mirror($("#mirror"));
const showCaretWord = showLevels(area, mirror);
const activity = new Activity($("[data-tab=edit]"), $("#edit-notes"));
const work = recall("edit", {
  text: "",
  original: "", // Where the text began.
  last: null, // The text that this one replaced.
  scale: "",
  scales: {}, // The last one used in each language.
  targets: {}, // For each scale.
  run: "",
});
// Undo can bring back the text that was pasted over, and then it begins where it did before.
let pastedOver = "";
let isComposing = false;
// A text in the other language changes the scale, unless the user has only just chosen one.
let mayChangeScale = true;

const grading = new Grading({
  current: () => {
    const { text, original, scale } = work;
    const sent = text.slice(0, 2 * setup.limits.characters + 1);
    return text.trim() && !isComposing && { text: sent, original, scale, target: $("#target").value };
  },
  onGrade(now, began, sent) {
    mirror.mark(now, sent);
    showGrade(now, began);
    showReasons(now, findWord);
    $("#restart").hidden = work.original === sent;
    showPanel(true);
  },
  onAdvice: (advice) => showAdvice(advice, findWord, findSentence),
  onProblem(error) {
    if (error.language && mayChangeScale) {
      const scale = scaleFor(error.language);
      fill($("#edit-notes"), note(_("The scale is now {title}, to suit the text's language.", { title: scale.title })));
      return chooseScale(scale.name);
    }
    mirror.unmark();
    showPanel(false, warning(messageOf(error)));
  },
});

const scaleFor = (code) => scaleNamed(work.scales[code]) ?? usualScale(code);

function showPanel(isGraded, message) {
  $("#grade").hidden = $("#explanation").hidden = !isGraded;
  $("#welcome").hidden = Boolean(work.text.trim());
  if ($("#edit-problem").textContent !== (message?.textContent ?? "")) {
    fill($("#edit-problem"), message);
  }
  showCaretWord();
}

function store() {
  $("#bring-back").hidden = !work.last;
  if (!remember("edit", work)) fill($("#edit-notes"), warning(_("The browser will not store this text, so a reload would lose it.")));
}

function regrade() {
  store();
  showAdvice(null);
  if ($("#grade").hidden || !work.text.trim()) {
    showPanel(false, work.text.trim() ? note(_("Loading the word lists…")) : null);
  }
  grading.restart();
}

function chooseScale(name) {
  const scale = scaleNamed(name) ?? givenScale() ?? usualScale(language);
  work.scale = work.scales[scale.language] = scale.name;
  listScales($("#scale"), scale.name);
  const levels = scale.levels.map((level, place) => new Option(scale.level_titles[place], level));
  fill($("#target"), new Option(_("None"), ""), levels);
  const target = work.targets[scale.name];
  $("#target").value = scale.levels.includes(target) ? target : "";
  $(".paper").lang = scale.language;
  if (!work.text) ask("POST", "warm", { scale: scale.name }).catch(() => {});
  regrade();
}

// Another text takes the editor. Undo cannot reach the old one, so a button brings it back.
export function openText({ text, original, scale = work.scale, notes = [] }) {
  activity.cancel(); // A file that is still being read must not replace this text later.
  if (work.text.trim()) work.last = { text: work.text, original: work.original, scale: work.scale };
  area.value = text;
  area.setSelectionRange(0, 0);
  Object.assign(work, { text: area.value, original: original ?? area.value });
  mayChangeScale = true;
  mirror.unmark();
  mirror.follow(work.text);
  fill($("#edit-notes"), notes.map(note));
  useScale(scale);
}

export function useScale(name) {
  chooseScale(name);
  showTab("edit");
  area.focus({ preventScroll: true });
}

function select(start, end) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  mirror.scrollTo(start);
}

function findWord(word) {
  const uses = mirror.marks.words.filter((own) => own.word === word);
  const next = uses.find((own) => own.start >= area.selectionEnd) ?? uses[0];
  if (next) select(next.start, next.end);
}

function findSentence(sentence) {
  const start = area.value.indexOf(sentence);
  if (start >= 0) select(start, start + sentence.length);
}

// Pasting in most of the text begins a new one, unless it is a rewriting of the original.
function beginsAnew(before, after) {
  const { start, end, growth } = difference(before, after);
  const added = end - start + growth;
  return added >= Math.max(LEAST_PASTED, after.length / 2) && !isVersionOf(work.original, after);
}

area.addEventListener("input", (event) => {
  if (activity.isRunning) {
    activity.cancel();
    fill($("#edit-notes"), note(_("The file was not opened, since you typed while it was being read.")));
  }
  const before = work.text;
  work.text = area.value;
  mayChangeScale = true;
  mirror.follow(work.text);
  area.scrollTop = 0; // It may have scrolled before the mirror made room.
  if (!event.isComposing && beginsAnew(before, work.text)) {
    const isUndone = event.inputType?.startsWith("history") && isVersionOf(pastedOver, work.text);
    [pastedOver, work.original] = [work.original, isUndone ? pastedOver : work.text];
    fill($("#edit-notes"));
    return regrade();
  }
  if (!work.text.trim() || !before.trim()) return regrade();
  store();
  $("#advice").classList.add("stale");
  grading.typed();
});
area.addEventListener("compositionstart", () => (isComposing = true));
area.addEventListener("compositionend", () => {
  isComposing = false;
  grading.typed();
});

$("#scale").onchange = (event) => {
  mayChangeScale = false;
  fill($("#edit-notes"));
  chooseScale(event.target.value);
};
$("#target").onchange = (event) => {
  work.targets[work.scale] = event.target.value;
  regrade();
};
$("#start-here").onclick = () => {
  work.original = work.text;
  area.focus({ preventScroll: true });
  regrade();
};
$("#clear").onclick = () => openText({ text: "" });
$("#bring-back").onclick = () => {
  const { last } = work;
  work.last = null;
  openText(last);
};
for (const sample of document.querySelectorAll("[data-sample]")) {
  const code = sample.dataset.sample;
  sample.onclick = () => openText({ text: setup.samples[code], scale: scaleFor(code).name });
}
acceptFiles($("#sheet"), $("#open"), $("#open-file"), (taken) =>
  activity.run(async (signal) => {
    if ((await taken).length > 1) throw new Problem(_("The editor takes one file at a time. Use “Grade many” for more."));
    const { sent } = await upload(taken, activity, signal);
    const job = await activity.start("read", { file: sent[0].key }, signal);
    openText(await activity.follow(job, signal));
    discard(job);
  }),
);
onScales(() => chooseScale(work.scale));

// A model that was named to a new `fpt serve` is what the user wants now.
if (work.run !== setup.run && givenScale()) work.scale = givenScale().name;
work.run = setup.run;
area.value = work.text;
mirror.follow(work.text);
chooseScale(work.scale);
