# Snakemake owns the graph of jobs; these stages version what it makes.
# Each always runs, since only Snakemake knows what a result rests on: the installed fpt, your own
# method and what it imports. With nothing changed, it does nothing.
# Outputs persist, or DVC would delete them first and everything would train again.
stages:
  prepare:
    cmd:
      - snakemake prepare
      # A grid may need none of these, and DVC insists on every output.
      - mkdir -p results/${preset}/features results/${preset}/downloads
      - mkdir -p results/${preset}/pretrained results/${preset}/signals
    always_changed: true
    deps:
      - params.yaml
      - ${corpora_dir}
    params: &params [preset, job_size, job_threads, grid, domains, partition, training]
    outs:
      - results/${preset}/corpora: {persist: true}
      - results/${preset}/audits: {persist: true}
      - results/${preset}/features: {persist: true}
      - results/${preset}/splits: {persist: true}
      - results/${preset}/downloads: {persist: true}
      - results/${preset}/pretrained: {persist: true}
      - results/${preset}/signals: {persist: true}
  train:
    cmd: snakemake train
    always_changed: true
    deps:
      - params.yaml
      - results/${preset}/corpora
      - results/${preset}/features
      - results/${preset}/signals
    params: *params
    outs:
      - results/${preset}/runs: {persist: true}
  report:
    cmd:
      - snakemake all
      - mkdir -p results/${preset}/tables results/${preset}/figures results/${preset}/benchmarks
    always_changed: true
    deps:
      - params.yaml
      - results/${preset}/runs
    params: *params
    outs:
      # Without its metadata, Snakemake would start every job again in a fresh clone.
      - .snakemake/metadata: {persist: true}
      - results/${preset}/benchmarks: {persist: true}
      - results/${preset}/scores.parquet: {persist: true}
      - results/${preset}/predictions.parquet: {persist: true}
      - results/${preset}/report.html: {persist: true}
      - results/${preset}/tables: {persist: true}
      - results/${preset}/figures: {persist: true}
    metrics:
      - results/${preset}/metrics.json: {persist: true}
    plots:
      - results/${preset}/curves.csv: {persist: true, template: curves, x: k, y: accuracy}
