// Grade many: a pile of files, its results and the downloads.

import { $, button, download, element, fill, fillSome, fromBase64, picture, warning } from "./dom.js";
import { Dropped, fields } from "./dropped.js";
import { openRow } from "./edit/index.js";
import { acceptChosen, skippedList } from "./files.js";
import { listThings } from "./library.js";
import { Listing } from "./listing.js";
import { Activity, dismiss, reporting } from "./notices.js";
import { givenScale, listScales, onScales, scaleNamed } from "./scales.js";
import { job } from "./server.js";
import { _, labelled, setup } from "./setup.js";
import { randomId, thisTab } from "./storage.js";
import { onReturn } from "./tabs.js";

const section = $("[data-tab=many]");
const listing = new Listing(edit);
const grading = new Activity("grading", () => (pile.isCancelled = true));
const showFields = fields(section, (own) => (grading.stop(), pile.change(own)));
let pile, drawnResults;

function open(id = randomId()) {
  grading.stop();
  dismiss("grading");
  thisTab.set("pile", id);
  pile = new Dropped("piles", id, { scale: givenScale()?.name ?? "", by: "" }, {
    onChange: (own) => own === pile && draw(),
    onSettled: (own) => own === pile && gradeAgain(),
  });
  draw();
  return refresh();
}

function refresh() {
  return reporting("piles", async () => {
    await pile.load();
    gradeIfDue();
  });
}

function gradeAgain() {
  pile.isCancelled = false;
  return gradeIfDue();
}

async function gradeIfDue() {
  const own = pile;
  const isDue = own.record.files.length && !own.isCurrent && !own.isCancelled;
  reporting("piles", listPiles);
  if (!isDue || own.isBusy || grading.isRunning) return draw();
  const done = grading.run(async (activity) => {
    await job(`${own.path}/results`, activity);
    await own.load();
  });
  draw();
  await done;
  draw();
}

export function take(taken) {
  const nameFor = ([{ name }, ...rest]) => {
    const first = name.replace(/\.\w+$/, "").slice(0, setup.limits.name - 20);
    return rest.length ? _("{name} and others", { name: first }) : first;
  };
  grading.stop();
  pile.add(taken, "", nameFor);
}

function draw() {
  const { record, results, isCurrent, isBusy } = pile;
  offerScales();
  showFields(pile);
  section.classList.toggle("filled", record.files.length > 0);
  $("#pile-files summary").textContent = _("Files: {count}", { count: record.files.length });
  if ($("#pile-files").open) listFiles();
  $("#outdated").hidden = !record.files.length || isCurrent || isBusy || grading.isRunning;
  $("#results").hidden = !results;
  $("#results").classList.toggle("stale", !isCurrent);
  if (results && results !== drawnResults) drawResults(results);
  drawnResults = results;
}

function listFiles() {
  const row = ({ key, name }) => {
    const remove = () => {
      if (!confirm(_("Remove {name} from fpt? Your own file is not touched.", { name }))) return;
      grading.stop();
      pile.change((record) => (record.files = record.files.filter((own) => own.key !== key)));
    };
    return element("li", {}, name, Object.assign(button("cross", remove, "×"), { ariaLabel: _("Remove {name}", { name }) }));
  };
  fillSome($("#pile-files ul"), pile.record.files, 50, row);
}

function drawResults({ groups, rows, styles, skipped }) {
  const [count, title] = [rows.length, scaleNamed(groups[0]?.scale)?.title ?? groups[0]?.scale];
  $("style", section).textContent = styles;
  $("#many-summary").textContent = [
    groups.length > 1 && _("Texts graded: {count}, each on the scale for its language.", { count }),
    groups.length === 1 && _("Texts graded: {count}, on the scale {title}.", { count, title }),
    skipped.length && _("Not graded: {count}.", { count: skipped.length }),
  ].filter(Boolean).join(" ");
  fill($("#many-warnings"), warning(groups[0]?.caveat), skippedList(_("Not graded"), skipped));
  $("#results .actions").hidden = $(".overview").hidden = !count;
  fill($("#chart"), groups.map((own) => picture(own.chart)));
  fillSome($("#curves"), groups.flatMap((own) => own.curves), 3, (own) =>
    element(
      "div",
      {},
      element("h3", {}, labelled(_("From beginning to end"), own.name)),
      picture(own.picture),
      own.is_smoothed && element("small", {}, _("Each dot is a part. The line is their running average.")),
    ),
  );
  $("[data-sort=difficulty]").textContent = groups[0]?.is_numeric ? _("Value") : _("Score");
  listing.show(rows, `${pile.id} ${rows.some((row) => row.book)}`);
}

function edit(row) {
  openRow(pile, row, pile.results.groups[row.group].scale);
}

async function listPiles() {
  const things = await listThings($("#piles ul"), "piles", {
    about: (own) => [own.files >= 0 && _("Files: {count}", { count: own.files })],
    onOpen: (own) => (scrollTo(0, 0), open(own.id)),
    onDeleted: (own) => (own.id === pile.id ? open() : listPiles()),
  });
  $("#piles").hidden = !things.length;
}

function offerScales() {
  const { scale } = pile.record;
  const lost = scale && !scaleNamed(scale) && new Option(_("A scale that is gone"), scale);
  const chosen = pile.isBusy ? $("#many-scale").value : scale;
  listScales($("#many-scale"), chosen, new Option(_("By language: CEFR, HSK or a score"), ""), lost);
}

acceptChosen($("#many-drop button"), $("#many-drop input"), take);
$("#new-pile").onclick = () => open();
$("#outdated button").onclick = gradeAgain;
$("#pile-files").ontoggle = listFiles;
$("#curves").onclick = (event) => {
  const link = event.target.closest("a")?.getAttribute("href");
  if (!link) return;
  event.preventDefault();
  edit(pile.results.rows.find((row) => `#${row.id}` === link));
};
for (const control of section.querySelectorAll("[data-download]")) {
  const { download: kind, suffix } = control.dataset;
  const activity = new Activity(kind);
  control.onclick = () => {
    const { path, record } = pile;
    activity.run(async (own) => download(record.name || "grades", suffix, fromBase64(await job(`${path}/${kind}`, own))));
  };
}
onScales(() => pile && offerScales());
onReturn("many", async () => {
  // The editor names the pile and the row that it leads back to.
  const [id, row] = [thisTab.get("pile") ?? pile?.id, thisTab.get("row")];
  thisTab.remove("row");
  await (pile && pile.id === id ? refresh() : open(id));
  if (row) listing.focus(row);
});
