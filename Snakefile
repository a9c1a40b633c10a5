# The study: raw corpora to tables and figures. Its settings are in params.yaml.

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/inputs.smk"
include: "workflow/rules/downloads.smk"
include: "workflow/rules/corpora.smk"
include: "workflow/rules/pretraining.smk"
include: "workflow/rules/splits.smk"
include: "workflow/rules/runs.smk"
include: "workflow/rules/reports.smk"
include: "workflow/rules/shipped.smk"


rule all:
    default_target: True
    input:
        manifests(SCORED_RUNS),
        rules.scores.output,
        targets.default_files(PLAN),
        rules.report_page.output,
        [RESULTS.audit(name) for name in CORPORA],
        [split_files(name) for name in CORPORA],


rule prepare:
    """Everything that training reads, every download, and each corpus's splits and audit."""
    input:
        training_inputs,
        [RESULTS.audit(name) for name in CORPORA],
        [split_files(name) for name in CORPORA],


rule train:
    input:
        manifests(SCORED_RUNS),
        split_audits(CORPORA),


onstart:
    with reported():
        guards.take_over(RESULTS)
    fetch_for_compute_nodes()


onsuccess:
    atexit.register(progress.say_finished, RESULTS)  # So that it follows Snakemake's last line.
