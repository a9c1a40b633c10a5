# No `gpu` limit here: it would cap a whole cluster run.
cores: all
scheduler: greedy
# Otherwise a large input with a newer timestamp counts as changed.
max-checksum-file-size: 10GB
show-failed-logs: true
