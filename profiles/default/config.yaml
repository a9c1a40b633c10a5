# This holds on a cluster too, so a `gpu` limit here would cap the whole run.
cores: all
scheduler: greedy
# Otherwise a large input with a newer timestamp counts as changed.
max-checksum-file-size: 10GB
show-failed-logs: true
# The workflow has a lock of its own, which a kill does not leave behind.
nolock: true
rerun-incomplete: true
