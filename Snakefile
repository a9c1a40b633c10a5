# The study: raw corpora to tables and figures. Its settings are in params.yaml.

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/inputs.smk"
include: "workflow/rules/downloads.smk"
include: "workflow/rules/corpora.smk"
include: "workflow/rules/features.smk"
include: "workflow/rules/pretraining.smk"
include: "workflow/rules/splits.smk"
include: "workflow/rules/runs.smk"
include: "workflow/rules/reports.smk"
include: "workflow/rules/publish.smk"
include: "workflow/rules/shipped.smk"


rule all:
    default_target: True
    input:
        manifests(SCORED_RUNS),
        rules.scores.output,
        targets.default_files(PLAN),
        rules.report_page.output,
        [RESULTS.audit(name) for name in CORPORA],


rule prepare:
    """Everything that training reads, every download, and an audit of each corpus."""
    input:
        training_inputs,
        [RESULTS.audit(name) for name in CORPORA],


rule train:
    input:
        manifests(SCORED_RUNS),
        split_audits(CORPORA),


onstart:
    with reported():
        guards.take_over(RESULTS)
    if workflow.local_exec:
        share_gpus()
        stop_polling()
        start_fork_server()
    else:
        fetch_for_compute_nodes()


onsuccess:
    targets.print_summary(RESULTS.root, with_table=not PROGRESS.has_shown_table)
