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
  # slurm_partition: standard

# make_runs and extract_features work out their own gpu, mem_mb and runtime. To change those, or
# to send the jobs that want a GPU elsewhere:
# set-resources:
#   make_runs:
#     slurm_partition: gpu
#     mem_mb: 16000 * attempt
