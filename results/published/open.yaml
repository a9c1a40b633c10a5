# The part of the open preset that results/published/open holds.
preset: open
grid:
  methods:
    [fpt, length, formula, features_svm, difficulty_svm,
     ordinal, ordinal_blind, ordinal_unlabelled, fpt_plus, fpt_bert_base]
methods:
  fpt: {shown_in: [table_leaderboard, figure_learning_curves]}
  fpt_plus: {corpora: [onestopenglish, readmepp]}
  fpt_bert_base: {k: [1]}
