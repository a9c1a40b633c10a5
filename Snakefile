# The study: raw corpora to tables and figures. Its settings are in params.yaml.

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/downloads.smk"
include: "workflow/rules/corpora.smk"
include: "workflow/rules/features.smk"
include: "workflow/rules/splits.smk"
include: "workflow/rules/runs.smk"
include: "workflow/rules/reports.smk"
include: "workflow/rules/publish.smk"


rule all:
    default_target: True
    input:
        manifests(SCORED_RUNS),
        rules.scores.output,
        targets.default_files(PLAN),
        rules.report_page.output,


rule prepare:
    """Everything that training reads, and every download."""
    input:
        training_inputs,


rule train:
    input:
        manifests(SCORED_RUNS),


onsuccess:
    print_summary()
