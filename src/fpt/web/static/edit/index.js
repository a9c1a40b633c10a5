// Edit: the text, its scale and its target.

import { $, fill, setText } from "../dom.js";
import { acceptChosen, formOf, problemWith } from "../files.js";
import { Activity, dismiss, reporting, tell, warn } from "../notices.js";
import { givenScale, listScales, onScales, scaleNamed, usualScale } from "../scales.js";
import { ask, job, messageOf, Problem, unlessMissing } from "../server.js";
import { _, language, setup } from "../setup.js";
import { allTabs, thisTab } from "../storage.js";
import { onReturn, showTab } from "../tabs.js";
import { Editor } from "./editor.js";
import { Grading } from "./grading.js";
import { Hint } from "./hint.js";
import { beginningOf, edited, isAnotherText, isWorthKeeping } from "./history.js";
import { offerMenus, titleOf } from "./menus.js";
import { takeOver } from "./migration.js";
import { foldLists, showAdvice, showGrade, showReasons, showState } from "./panel.js";
import { showLevels } from "./pointing.js";
import { difference, isRewriting, moved } from "./spans.js";
import { sendLeftOver, Text } from "./text.js";
import { offerOwnWords } from "./words.js";

const editor = new Editor($("#text"), typed);
const showCaretWord = showLevels(editor);
const hint = new Hint(editor, offerOwnWords(() => scale.name, () => grading.restart()));
const opening = new Activity("texts");
let text, scale;
// The texts that typing or pasting has replaced. Undo leads back to them.
let replaced = [];
// A text in the other language changes the scale, unless the user has only just chosen one.
let mayChangeScale = true;

// The last scale in each language, and the last target on each scale.
const choices = () => allTabs.get("choices") ?? { scales: {}, targets: {} };
const scaleFor = (code) => scaleNamed(choices().scales[code]) ?? usualScale(code);

const grading = new Grading({
  current() {
    const sent = text.content.text.slice(0, 2 * setup.limits.characters + 1);
    return sent.trim() && { text: sent, asides: text.content.asides, scale: scale.name, target: $("#target").value };
  },
  beginning: () => ({ text: beginningOf(text.content), stamp: scale.name + scale.stamp }),
  onGrade(now, began, sent) {
    editor.mark(now, sent);
    showGrade(now, began);
    showReasons(now, findWord);
    showState("graded");
    showCaretWord();
    hint.show();
  },
  onAdvice: (advice, sent) => showAdvice(advice, findWord, swapWord, (span) => findSentence(span, sent)),
  onProblem(error) {
    if (error.language && mayChangeScale && scaleFor(error.language)) {
      const { name, title } = scaleFor(error.language);
      tell("scale", _("The scale is now {title}, to suit the text's language.", { title }));
      return chooseScale(name);
    }
    editor.mark();
    showState("refused", messageOf(error));
    showCaretWord();
  },
  onSlow() {
    if ($(".desk").dataset.state === "graded") showState("old", _("This grade is old. Waiting for fpt…"));
  },
});

function regrade({ isAnother = false } = {}) {
  showAdvice(null);
  if (!text.content.text.trim()) showState("empty");
  else if (isAnother || $(".desk").dataset.state !== "graded") showState("waiting", _("Grading…"));
  grading.restart();
}

// Which text is in the editor.

function follow(next) {
  text?.removeEventListener("state", showDetails);
  (text = next).addEventListener("state", showDetails);
  mayChangeScale = true;
  editor.mark();
  foldLists();
  $("#name").value = text.content.name;
  showDetails();
  showScale();
  regrade({ isAnother: true });
}

function show(next) {
  opening.stop();
  replaced = [];
  dismiss("file");
  editor.load(next.content.text);
  follow(next);
}

function newText(content = {}, id = undefined) {
  const made = new Text(id);
  const name = content.scale ?? (scale ?? givenScale() ?? scaleFor(language)).name;
  made.change({ scale: name, target: choices().targets[name] ?? "", ...content });
  return made;
}

function showDetails() {
  const { content } = text;
  thisTab.set("text", text.id);
  if (document.activeElement !== $("#name")) $("#name").value = content.name;
  $("#name").placeholder = titleOf({ text: content.text });
  setText($("#saving"), !text.isKept ? "" : text.isSaved ? _("Saved") : _("Saving…"));
  $("#cut").hidden = !content.is_cut;
  $("#back").hidden = !content.pile;
  for (const control of document.querySelectorAll("#tools button")) control.disabled = !text.isKept;
}

function typed(isUndo) {
  const [before, after] = [text.content.text, editor.text];
  if (before === after) return;
  mayChangeScale = true;
  if (isAnotherText(before, after)) {
    const earlier = replaced.findLast(({ content }) => content.text === after || isRewriting(content.text, after));
    if (earlier || isWorthKeeping(text.content)) {
      if (text.isKept) tell("replaced", _("“{name}” is kept under “My texts”.", { name: titleOf(text.content) }));
      replaced = [...replaced.filter((own) => own !== earlier), text];
      const next = earlier ?? newText();
      if (next.content.text !== after) next.change(...edited(next.content, after, isUndo && earlier));
      return follow(next);
    }
  }
  text.change(...edited(text.content, after, isUndo));
  if (!before.trim() || !after.trim()) return regrade();
  $("#advice").classList.add("stale");
  grading.typed();
}

// If one has typed meanwhile, the file does not take the editor from under one's hands.
async function openRead(reading, content, id) {
  const before = editor.text;
  const read = await reading;
  const made = newText({ ...read.content, original: read.content.text, ...content }, id);
  if (editor.text !== before) {
    return tell("replaced", _("“{name}” is kept under “My texts”.", { name: titleOf(made.content) }));
  }
  show(made);
  showEditor();
  if (read.notes.length) tell("file", read.notes);
}

export function take(taken) {
  opening.run(async (activity) => {
    const files = await taken;
    if (files.length !== 1) throw new Problem(_("The editor takes one file at a time. Use “Grade many” for more."));
    if (problemWith(files[0])) throw new Problem(problemWith(files[0]));
    await openRead(job("read", activity, formOf(files)));
  });
}

// A row that has been opened before leads to its rewriting.
export function openRow(pile, row, scaleName) {
  opening.run(async (activity) => {
    const known = await Text.open(row.id).catch(unlessMissing);
    activity.signal.throwIfAborted();
    if (!known) {
      const content = { name: row.name.slice(0, 300), pile: pile.id, scale: scaleName };
      return openRead(job(`${pile.path}/rows/${row.id}`, activity), content, row.id);
    }
    if (known.content.scale !== scaleName) known.change({ scale: scaleName, target: choices().targets[scaleName] ?? "" });
    show(known);
    showEditor();
  });
}

function showEditor() {
  showTab("edit");
  editor.focus();
}

// Another tab may have rewritten or deleted it.
async function catchUp() {
  const [own, revision] = [text, text.revision];
  if (!revision || !own.isSaved) return;
  const stored = await ask("GET", `texts/${own.id}`).catch(unlessMissing);
  if (own !== text || !own.isSaved || own.revision !== revision || editor.isComposing) return;
  if (stored && String(stored.revision) === String(revision)) return;
  show(stored ? new Text(own.id, stored) : newText());
  tell("replaced", stored ? _("This text was changed in another tab, and is shown as it is now.") : _("This text was deleted in another tab."));
}

// Its scale and target.

function showScale() {
  scale = scaleNamed(text.content.scale);
  if (!scale) {
    scale = scaleFor($(".paper").lang) ?? scaleFor(language);
    if (text.isKept) warn("scale", _("This text's scale is gone or damaged, so it is graded on {title}.", scale));
    else text.change({ scale: scale.name });
  }
  listScales($("#scale"), scale.name);
  const levels = scale.levels.map((level, place) => new Option(scale.level_titles[place], level));
  fill($("#target"), new Option(_("None"), ""), levels);
  $("#target").value = scale.levels.includes(text.content.target) ? text.content.target : "";
  $(".paper").lang = scale.language;
  $("#text").dir = $("#split ul").dir = scale.direction;
  if (!text.content.text) ask("POST", "warm", { scale: scale.name }).catch(() => {});
}

function chooseScale(name, target = choices().targets[name] ?? "") {
  const { scales, targets } = choices();
  const isAnother = name !== scale.name;
  allTabs.set("choices", { scales: { ...scales, [scaleNamed(name).language]: name }, targets: { ...targets, [name]: target } });
  text.change({ scale: name, target });
  showScale();
  regrade({ isAnother });
}

export function useScale(name) {
  mayChangeScale = false;
  chooseScale(name);
  showEditor();
}

function findWord(word) {
  const uses = editor.marks.words.filter((own) => own.word === word);
  const next = uses.find((own) => own.start >= (editor.caret ?? 0)) ?? uses[0];
  if (next) editor.select(next);
}

function swapWord(word) {
  const use = editor.marks.words.find((own) => own.word === word && own.easier?.length);
  if (use) hint.swap(use, use.easier[0]);
}

function findSentence(span, sent) {
  for (const now of moved([span], difference(sent, editor.text), true)) editor.select(now);
}

$("#scale").onchange = (event) => {
  mayChangeScale = false;
  dismiss("scale");
  chooseScale(event.target.value);
};
$("#target").onchange = (event) => chooseScale(scale.name, event.target.value);
$("#name").oninput = (event) => text.change({ name: event.target.value });
$("#start-here").onclick = () => {
  text.change({ start: text.content.text }, text.content.text);
  editor.focus();
  regrade();
};
$("#new-text").onclick = () => {
  if (text.isKept) tell("replaced", _("“{name}” is kept under “My texts”.", { name: titleOf(text.content) }));
  show(newText());
  editor.focus();
};
$("#back").onclick = () => {
  thisTab.set("pile", text.content.pile);
  thisTab.set("row", text.id);
  showTab("many");
};
for (const sample of document.querySelectorAll("[data-sample]")) {
  const code = sample.dataset.sample;
  sample.onclick = () => {
    show(newText({ text: setup.samples[code], original: setup.samples[code], scale: scaleFor(code).name }));
    editor.focus();
  };
}
acceptChosen($("#open"), $("#open-file"), take);
offerMenus({
  current: () => text,
  request: () => ({ ...grading.current(), scale: scale.name }),
  onOpen: async (id) => (show(await Text.open(id)), editor.focus()),
  onDeleted: (id) => (id === text.id ? show(newText()) : (replaced = replaced.filter((own) => own.id !== id))),
  onRestore(own, version) {
    own.change({ text: version }, own.content.text);
    show(own);
    editor.focus();
  },
});
onReturn("edit", () => catchUp().catch(() => {}));

// A tab goes on with its own text. A new tab begins with the latest.
export async function start() {
  const takenOver = await reporting("texts", takeOver);
  const copies = await sendLeftOver();
  const wanted = takenOver ?? thisTab.get("text") ?? (await ask("GET", "texts"))[0]?.id;
  const found = wanted && (await reporting("texts", () => Text.open(copies[wanted] ?? wanted).catch(unlessMissing)));
  show(found || newText());
  // A model that was named to a new `fpt serve` is what the user wants now.
  if (givenScale() && allTabs.get("run") !== setup.run) chooseScale(givenScale().name);
  allTabs.set("run", setup.run);
  onScales(() => (showScale(), regrade({ isAnother: true })));
}
