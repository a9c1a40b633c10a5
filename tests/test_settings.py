import pytest
from examples import ROOT, study

from fpt.errors import FptError
from fpt.methods.catalogue import encoder_name
from fpt.settings.corpus import PartitionSettings
from fpt.settings.methods import FeaturePromptSettings, TrainingSettings
from fpt.study.settings.loading import load_study, read_snapshot, write_snapshot
from fpt.study.settings.recipes import recipes


def test_the_command_line_beats_the_preset_which_beats_the_base():
    training = study(preset="open", training={"epochs": "3"}).training
    assert (training.epochs, training.positions, training.batch_size) == (3, 256, 8)
    assert study(preset="open", training={"positions": 99}).training.positions == 99


@pytest.mark.parametrize("preset", ["paper", "open_full"])
def test_the_full_presets_carry_the_papers_protocol(preset):
    full = study(preset=preset)
    assert (full.grid.k, full.grid.draws, full.grid.seeds) == ((1, 2, 4, 8, 16), 4, 4)
    assert (full.training.epochs, full.training.batch_size, full.training.warmup) == (30, 8, 0.05)
    for corpus in full.grid.corpora:
        (recipe,) = recipes(full, "fpt", corpus)
        assert "bert-base" in recipe.encoder.name and recipe.encoder.learning_rate == 1e-5
        assert recipe.settings["prompt_length"] == (40 if corpus == "cambridge" else 20)


def test_the_defaults_in_code_are_those_that_params_yaml_states():
    base = study(preset="paper")
    assert (base.training, base.partition) == (TrainingSettings(), PartitionSettings())
    assert recipes(base, "fpt", "weebit")[0].settings == vars(FeaturePromptSettings())


def test_a_methods_own_prompt_length_beats_the_corpuss():
    short = study(methods={"sp": {"settings": {"prompt_length": 5}}})
    assert recipes(short, "sp", "cambridge")[0].settings["prompt_length"] == 5


def test_a_snapshot_gives_jobs_the_same_settings(tmp_path):
    assert read_snapshot(write_snapshot(study(), tmp_path)) == study()


def method(name, **entry):
    return {"methods": {name: entry}}


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"training": {"epohcs": 3}}, "training.epohcs is not a setting. Did you mean 'epochs'?"),
        ({"corpus_dir": "x"}, "corpus_dir is not a setting. Did you mean 'corpora_dir'?"),
        ({"preset": "opne"}, "unknown preset, 'opne'. Did you mean 'open'?"),
        ({"grid": {"methods": ["FPT"]}}, "unknown method, 'FPT'. Did you mean 'fpt'?"),
        ({"grid": {"corpora": ["zzz"]}}, "unknown corpus, 'zzz'. Use one of: sample_en, "),
        ({"grid": {"k": 4}}, "grid.k is 4. Write a list"),
        ({"grid": {"k": [0]}}, "each 1 or more"),
        ({"grid": {"k": [2, 2]}}, "k lists an item twice"),
        ({"training": {"epochs": 0}}, "training.epochs is 0. It should be greater than or equal"),
        ({"partition": {"test": 0.5}}, "must add up to 1"),
        ({"languages": {"en": {"templates": ["Easy?"]}}}, "must hold [MASK] exactly once"),
        ({"corpora": {"x": {"pth": "x", "language": "en", "levels": [1, 2]}}}, "mean 'path'?"),
        ({"corpora": {"cmer5": {"features": {"fil": "x"}}}}, "Did you mean 'file'?"),
        (method("fpt", settings={"calibraton": "none"}), "fpt.settings.calibraton is not a"),
        (method("fpt", settings={"calibration": "x"}), "should be 'epoch', 'batch' or 'none'"),
        (method("fpt", training={"epoch": 1}), "methods.fpt.training.epoch is not a setting"),
        (method("hp", select=[{"template": 5}]), "asks for template 5"),
        (method("hp", encoder="bert_tin"), "Did you mean 'bert_tiny'?"),
        (method("hp", encoders={"zh": "minlm"}), "hp.encoders.zh names an unknown encoder"),
        (method("hp", encoders={"cn": "minilm"}), "unknown language, 'cn'"),
        (method("hp", kind="hard"), "unknown kind, 'hard'"),
        (method("hp", kind="nowhere:Mine"), "needs a module 'nowhere'"),
        (method("hp", base="ft"), "means nothing to the kind hard_prompt"),
        (method("svm", base=None), "methods.svm.base is missing"),
        (method("svm", base="svm"), "svm cannot be a base"),
        (method("ft", k=[0]), "each 1 or more"),
        (method("a/b", kind="hard_prompt"), "the name 'a/b' may hold only"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(overrides, message):
    with pytest.raises(FptError) as raised:
        study(**overrides)
    assert message in str(raised.value) and "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: [", "not valid YAML"),
        ("a: 1\nb: 2\na: 3", "a stands a second time on line 3"),
        ("", "version: 2"),
        ("version: 3", "version: 2"),
    ],
)
def test_an_unreadable_file(tmp_path, text, message):
    (tmp_path / "params.yaml").write_text(text)
    with pytest.raises(FptError, match=message):
        load_study(tmp_path / "params.yaml", {})


def test_a_file_saved_by_windows(tmp_path):
    text = (ROOT / "params.yaml").read_text("utf-8").replace("\n", "\r\n")
    (tmp_path / "params.yaml").write_bytes(text.encode("utf-16"))
    assert load_study(tmp_path / "params.yaml", {}) == study()


def test_a_method_takes_its_encoder_then_its_own_for_the_language_then_the_languages():
    def chosen(**entry):
        settings = study(**method("hp", **entry))
        return [encoder_name(settings, "hp", language) for language in ("en", "zh")]

    assert chosen(encoders={"en": "bert_base"}) == ["bert_base", "minilm_1_layer"]
    assert chosen(encoders={"en": "bert_base"}, encoder="minilm") == ["minilm", "minilm"]
