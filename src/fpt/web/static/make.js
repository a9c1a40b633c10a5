// Make my scale: train on each level's files, show what was found, and save.

import "./saved.js";
import { Activity, discard } from "./activity.js";
import { $, element, fill, note, warning } from "./dom.js";
import { skippedList, upload } from "./files.js";
import { levelCard } from "./levels.js";
import { scales, setScales } from "./scales.js";
import { ask, messageOf } from "./server.js";
import { _, labelled, setup } from "./setup.js";
import { recall, remember } from "./storage.js";

const activity = new Activity($("[data-tab=make]"), $("#make-problem"));
const firstLevels = () => _("Easy,Medium,Hard").split(",").map((name) => ({ name, files: [] }));
const work = recall("make", { levels: firstLevels(), isBlind: false, name: "" });
if (work.run !== setup.run) {
  Object.assign(work, { run: setup.run, job: null });
  for (const level of work.levels) level.files = [];
}
const store = () => remember("make", work);
// Files may be dropped on one level while another's are still being sent.
let sending = Promise.resolve();
// Training has begun before its job has a name.
let isTraining = false;

// What was trained no longer fits the examples.
function changed() {
  if (work.job || isTraining) activity.cancel();
  isTraining = false;
  discard(work.job);
  work.job = null;
  $("#trained").hidden = true;
  store();
}

function addFiles(level, taken) {
  const send = async (signal) => {
    const { sent, skipped } = await upload(taken, activity, signal);
    level.files.push(...sent);
    store();
    fill($("#make-problem"), skippedList(_("Not used"), skipped));
  };
  changed();
  return (sending = sending.then(() => activity.run(send)));
}

function setLevels(levels) {
  work.levels = levels;
  const cards = levels.map((level, place) => {
    const remove = () => {
      changed();
      setLevels(levels.filter((own) => own !== level));
      store();
      $("#add-level").focus();
    };
    return levelCard(level, place + 1, {
      onChange: changed,
      onFiles: (taken) => addFiles(level, taken),
      onRemove: levels.length > 2 && remove,
    });
  });
  fill($("#levels"), cards);
  $("#add-level").disabled = levels.length >= setup.limits.levels;
}

async function train(signal) {
  isTraining = true;
  const levels = work.levels.map(({ name, files }) => ({ name, files: files.map((f) => f.key) }));
  work.job = await activity.start("training", { levels, length_blind: work.isBlind }, signal);
  store();
  await showTrained(signal);
  $("#trained").focus();
}

async function showTrained(signal) {
  signal.addEventListener("abort", () => {
    work.job = null;
    store();
  });
  const found = await activity.follow(work.job, signal);
  const paragraph = (text) => element("p", {}, text);
  fill(
    $("#estimate"),
    paragraph(element("small", {}, found.counts.map((own) => labelled(...own)).join(" · "))),
    found.estimate.map(paragraph),
    found.warnings.map(warning),
  );
  const findings = found.findings.map(({ title, advice, details }) => {
    const cases = element("ul", {}, details.map((line) => element("li", {}, line)));
    const parts = [element("b", {}, title), paragraph(advice), cases];
    return element("div", { className: "warning" }, parts);
  });
  fill(
    $("#findings"),
    findings.length ? findings : paragraph(_("Nothing was found that would make the estimate misleading.")),
    skippedList(_("Not used"), found.skipped),
  );
  $("#trained").hidden = false;
}

$("#add-level").onclick = () => {
  setLevels([...work.levels, { name: "", files: [] }]);
  changed();
  $(".level:last-child input").focus();
};
$("#start-over").onclick = () => {
  setLevels(firstLevels());
  changed();
  fill($("#make-problem"));
};
$("#length-blind").onchange = (event) => {
  work.isBlind = event.target.checked;
  changed();
};
$("#scale-name").oninput = (event) => {
  work.name = event.target.value;
  store();
};
$("#train").onclick = async () => {
  await sending;
  changed();
  fill($("#make-notes"));
  activity.run(train);
};
$("#save").onsubmit = async (event) => {
  event.preventDefault();
  try {
    const scale = await ask("POST", "scales", { job: work.job, name: work.name });
    $("#scale-name").value = work.name = "";
    changed();
    setScales([scale, ...scales]);
    fill($("#make-notes"), note(_("“{title}” is saved. Choose it under “Edit” or “Grade many”.", { title: scale.title })));
    $("#saved button").focus();
  } catch (error) {
    fill($("#make-notes"), warning(messageOf(error)));
  }
};

$("#length-blind").checked = work.isBlind;
$("#scale-name").value = work.name;
setLevels(work.levels);
if (work.job) activity.run(showTrained);
