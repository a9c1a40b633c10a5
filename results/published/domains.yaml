# The part of the open preset that results/published/domains holds.
preset: domains
presets: {domains: {}}
languages: {en: {encoder: bert_tiny}, zh: {encoder: minilm_2_layers}}
grid: {corpora: []}
domains:
  methods: [length, linguistic, neural, hybrid_soft]
  sizes: [100]
methods:
  length: {corpora: [mainland]}
  linguistic: {shown_in: [table_cross_domain]}
  neural:
    corpora: &trained [mainland, cefr_sp]
    shown_in: [table_cross_domain]
    training: {positions: 128}
  hybrid_soft: {corpora: *trained, shown_in: [table_cross_domain]}
