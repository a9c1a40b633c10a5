// Grade many: dropped files, their list and the downloads.

import { Activity, discard } from "./activity.js";
import { $, element, fill, picture, warning } from "./dom.js";
import { openText } from "./edit.js";
import { acceptFiles, skippedList, upload } from "./files.js";
import { showList } from "./listing.js";
import { givenScale, listScales, onScales, scaleNamed } from "./scales.js";
import { ask, messageOf } from "./server.js";
import { _, setup } from "./setup.js";
import { recall, remember } from "./storage.js";

const section = $("[data-tab=many]");
const activity = new Activity(section, $("#many-problem"));
const work = recall("many", {
  options: { scale: "", by: "", text_column: "", encoding: "" },
  order: { key: "difficulty", isReversed: false },
});
if (work.run !== setup.run) {
  Object.assign(work, { run: setup.run, files: [], skipped: [], job: null });
  work.options.scale = givenScale()?.name ?? work.options.scale;
}
const store = () => remember("many", work);

function forgetResults() {
  $("#results").hidden = true;
  discard(work.job);
  work.job = null;
  store();
}

async function grade(signal) {
  forgetResults();
  work.job = await activity.start("piles", { files: work.files, ...work.options }, signal);
  store();
  await showResults(signal);
}

async function showResults(signal) {
  const { job } = work;
  // After a cancelled job, a reload should not report that it is gone.
  signal.addEventListener("abort", () => $("#results").hidden && forgetResults());
  const found = await activity.follow(job, signal);
  const scales = found.scales.map((name) => scaleNamed(name ?? work.options.scale));
  const count = found.rows.length;
  const skipped = [...work.skipped, ...found.skipped];
  $("style", section).textContent = found.styles;
  $("#many-summary").textContent = [
    scales.length > 1
      ? _("Texts graded: {count}, each on the scale for its language.", { count })
      : _("Texts graded: {count}, on the scale {title}.", { count, title: scales[0].title }),
    skipped.length ? _("Not graded: {count}.", { count: skipped.length }) : "",
  ].join(" ");
  fill($("#many-warnings"), warning(found.caveat), skippedList(_("Not graded"), skipped));
  fill($("#chart"), picture(found.chart));
  $("[data-sort=difficulty]").textContent = found.is_numeric ? _("Value") : _("Score");
  let wanted;
  showList(found.rows, work.order, store, async (row) => {
    wanted = row;
    try {
      const opened = await ask("GET", `piles/${job}/texts/${row.number}`);
      if (wanted === row && !section.hidden) openText({ ...opened, scale: scales[row.group].name });
    } catch (error) {
      fill($("#many-problem"), warning(messageOf(error)));
    }
  });
  $("#results").hidden = false;
}

function offerScales() {
  if (work.options.scale && !scaleNamed(work.options.scale)) {
    work.options.scale = "";
    forgetResults();
  }
  listScales($("#many-scale"), work.options.scale, new Option(_("CEFR or HSK, by language"), ""));
}

acceptFiles($("#many-drop"), $("#many-drop button"), $("#many-drop input"), (taken) =>
  activity.run(async (signal) => {
    const { sent, skipped } = await upload(taken, activity, signal);
    Object.assign(work, { files: sent.map((own) => own.key), skipped });
    await grade(signal);
  }),
);
for (const control of section.querySelectorAll("[data-download]")) {
  control.onclick = () =>
    activity.run(async (signal) => {
      const job = await activity.start(`piles/${work.job}/${control.dataset.download}`, {}, signal);
      const name = await activity.follow(job, signal);
      element("a", { href: `/page/downloads/${job}`, download: name }).click();
    });
}
onScales(offerScales);
offerScales();
for (const [name, value] of Object.entries(work.options)) {
  const control = $(`#many-${name}`);
  control.value = value;
  control.onchange = () => {
    work.options[name] = control.value;
    store();
    if (work.files.length) activity.run(grade);
  };
}
if (work.job) activity.run(showResults);
