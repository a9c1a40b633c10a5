"""Planning, making and storing runs: one (split, method, seed) each."""
