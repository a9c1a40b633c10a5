// Make my scale: train on each level's files, show what was found, and save.

import { $, button, element, fill, fillSome, setText, warning } from "./dom.js";
import { Dropped, fields } from "./dropped.js";
import { useScale } from "./edit/index.js";
import { skippedList } from "./files.js";
import { Levels, newLevel } from "./levels.js";
import { listThings } from "./library.js";
import { Activity, dismiss, reporting, warn } from "./notices.js";
import { loadScales, scaleNamed } from "./scales.js";
import { ask, job } from "./server.js";
import { _, labelled, setup } from "./setup.js";
import { randomId, thisTab } from "./storage.js";
import { onReturn } from "./tabs.js";

const training = new Activity("training");
const levels = new Levels($("#levels"), change, add);
const showFields = fields($("[data-tab=make]"), change);
let examples, drawnResults;

// What is being trained, or was refused, would no longer fit the examples.
function forgetTraining() {
  training.stop();
  dismiss("training");
}

function change(edit) {
  forgetTraining();
  return examples.change(edit);
}

function add(taken, level) {
  forgetTraining();
  examples.add(taken, level);
}

function open(id = `scale-${randomId(4)}`) {
  forgetTraining();
  dismiss("examples");
  thisTab.set("examples", id);
  const blank = { levels: _("Easy,Medium,Hard").split(",").map((name) => newLevel(name)), length_blind: false };
  examples = new Dropped("examples", id, blank, {
    onChange: (own) => own === examples && draw(),
    onSettled: (own) => own === examples && (draw(), reporting("examples", listScales)),
  });
  return refresh();
}

function refresh() {
  return reporting("examples", () => Promise.all([examples.load(), listScales()]));
}

export function take(taken, target) {
  const level = target.closest?.(".level")?.dataset.id;
  if (level) add(taken, level);
  else warn("examples", _("Drop the files on one of the levels."));
}

function draw() {
  const { id, record, results, isCurrent, isSaved } = examples;
  const scale = scaleNamed(id);
  showFields(examples);
  levels.show(examples);
  $("#add-level").disabled = record.levels.length >= setup.limits.levels;
  $("#trained").hidden = !isCurrent;
  if (isCurrent && results !== drawnResults) drawResults((drawnResults = results));
  setText($("#scale-title"), record.name || _("New scale"));
  let state = "";
  if (scale && isSaved) state = _("“{title}” is saved. Choose it under “Edit” or “Grade many”.", scale);
  else if (scale && !record.files.length) state = _("“{title}” was saved without its texts. To correct it, drop them on its levels.", scale);
  else if (scale) state = _("These changes are not saved. Until they are, “{title}” grades as before.", scale);
  $("#scale-state").hidden = !state || isCurrent;
  for (const place of ["#scale-state", "#save-state"]) setText($(place), state);
}

function drawResults(found) {
  const paragraph = (text) => element("p", {}, text);
  fill(
    $("#estimate"),
    paragraph(element("small", {}, found.counts.map((own) => labelled(...own)).join(" · "))),
    found.estimate.map(paragraph),
  );
  const findings = found.findings.map(({ title, advice, details }) => {
    const cases = fillSome(element("ul"), details, 8, (line) => element("li", {}, line));
    return element("div", { className: "warning" }, element("b", {}, title), paragraph(advice), cases);
  });
  const all = [...findings, ...found.warnings.map(warning), skippedList(_("Not used"), found.skipped)].filter(Boolean);
  fill($("#findings"), all.length ? all : paragraph(_("Nothing was found that would make the estimate misleading.")));
}

async function listScales() {
  const things = await listThings($("#saved ul"), "examples", {
    about: (own) => [
      own.levels?.join(" < "),
      !own.is_saved && !own.problem && (own.was_saved ? _("has unsaved changes") : _("not saved as a scale yet")),
      scaleNamed(own.id)?.folder,
    ],
    actions: (own) => (scaleNamed(own.id) ? [button("use", () => useScale(own.id), _("Use in the editor"))] : []),
    onOpen: (own) => (scrollTo(0, 0), open(own.id)),
    async onDeleted(own) {
      await loadScales();
      await (own.id === examples.id ? open() : listScales());
    },
  });
  $("#saved").hidden = !things.length;
}

$("#add-level").onclick = () => levels.insert((record) => record.levels.length);
$("#new-scale").onclick = () => open();
$("#train").onclick = () =>
  training.run(async (activity) => {
    const own = examples;
    await (own.record.revision ? own.settled() : own.change(() => {}));
    await job(`${own.path}/results`, activity);
    await own.load();
    $("#trained").focus();
  });
$("#save").onsubmit = (event) => {
  event.preventDefault();
  dismiss("examples");
  reporting("examples", async () => {
    const own = examples;
    await own.settled();
    try {
      await ask("POST", `${own.path}/scale`);
      await loadScales();
    } finally {
      await refresh();
      draw();
    }
  });
};
onReturn("make", () => (examples ? refresh() : open(thisTab.get("examples") ?? undefined)));
