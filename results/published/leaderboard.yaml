# The part of the open preset that results/published/leaderboard holds.
preset: leaderboard
presets: {leaderboard: {}}
languages: {en: {encoder: bert_tiny}, zh: {encoder: minilm_2_layers}}
training: {positions: 256}
domains: {corpora: [], pairs: []}
grid:
  methods:
    [fpt, length, formula, features_svm, difficulty_svm,
     ordinal, ordinal_blind, ordinal_unlabelled, fpt_plus]
  k: [1, 4, 16]
  seeds: 1
methods:
  fpt: {corpora: [onestopenglish, readmepp], shown_in: [table_leaderboard, figure_learning_curves]}
  fpt_plus: {corpora: [onestopenglish, readmepp]}
