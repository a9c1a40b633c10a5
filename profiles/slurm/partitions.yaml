# Your cluster's partitions, by name. A job that wants a GPU goes to one with a max_gpu, and any
# other job to one without. It is read once config.yaml names it.
partitions:
  standard: {}
  gpu: {max_gpu: 1}
