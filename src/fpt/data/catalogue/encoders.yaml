# Each language's encoder and templates, and the pinned encoders.
languages:
  en:
    encoder: bert_base
    templates: &english
      - "A [MASK] article to understand:"
      - "A [MASK] text to understand:"
      - "This is a [MASK] article to understand:"
      - "A [MASK] article to read:"
  zh:
    encoder: bert_base_chinese
    templates:
      - 一篇第[MASK]学段的文章：
      - 这是一篇第[MASK]学段的课文：
      - 一篇第[MASK]学段的课文：
      - 一篇阅读难度为[MASK]的课文：
  other: # every language without an entry; a multilingual encoder reads English templates too
    encoder: minilm
    templates: *english

encoders:
  bert_base:
    name: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    sha256: 68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3
    learning_rate: 1.0e-5
  bert_base_chinese:
    name: google-bert/bert-base-chinese
    revision: 8f23c25b06e129b6c986331a13d8d025a92cf0ea
    sha256: 3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3
    learning_rate: 1.0e-5
  # Their publisher offers no safetensors. Pin a revision and sha256 once you have fetched them.
  bert_wwm: {name: hfl/chinese-bert-wwm, weights: pytorch_model.bin}
  roberta_wwm: {name: hfl/chinese-roberta-wwm-ext, weights: pytorch_model.bin}
  macbert: {name: hfl/chinese-macbert-large, weights: pytorch_model.bin}
  bert_tiny:
    name: google/bert_uncased_L-2_H-128_A-2
    revision: 30b0a37ccaaa32f332884b96992754e246e48c5f
    sha256: 7fb69ad9f6866d8983183c930e33828f326470bf6ad8bbb2ad4ed957a92e9414
    learning_rate: 1.0e-4
  minilm_en:
    name: sentence-transformers/all-MiniLM-L6-v2
    revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    sha256: 53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db
  minilm: &minilm
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    sha256: eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b
  minilm_2_layers: {<<: *minilm, layers: 2, learning_rate: 1.0e-4}
  minilm_1_layer: {<<: *minilm, layers: 1}
  smollm2:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
  smollm2_360m:
    name: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
