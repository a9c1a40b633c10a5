# SNAKEMAKE_PROFILE=profiles/slurm dvc repro
executor: slurm
jobs: 100 # queued or running at once
local-cores: 2 # for downloads, on the submitting machine
latency-wait: 60 # seconds for a file to appear on the shared file system
retries: 2 # each with twice the memory and time
keep-going: true
default-resources:
  mem_mb: 2000 * 2 ** (attempt - 1)
  runtime: 15 * 2 ** (attempt - 1) # minutes
  # slurm_account: my_project

# If the cluster has partitions with GPUs and without, list them in this file:
# slurm-partition-config: profiles/slurm/partitions.yaml

# make_runs and extract_features work out their own gpu, mem_mb and runtime. To change those:
# set-resources:
#   make_runs:
#     mem_mb: 16000 * attempt
