# What each job reads, and what it asks of a cluster.
# No marker is marked `ancient`: when such a file is made again, Snakemake skips every job after
# it, even one whose output is missing, and reports success.


def manifests(runs):
    return [str(RESULTS.manifest(job)) for job in PLAN.jobs(runs)]


def raw_corpus(wildcards):
    """Given an input that does not exist, Snakemake leaves a job out and trusts its outputs."""
    corpus = STUDY.corpora[wildcards.corpus]
    if wildcards.corpus in STORED_ONLY:
        return STUDY.corpora_dir / corpus.path
    return corpus_marker(wildcards.corpus) if corpus.download else []


def absent_features(corpus):
    own = STUDY.corpora[corpus].features
    path = own and STUDY.corpora_dir / own.file
    return path if own and corpus in STORED_ONLY and not path.is_file() else None


@cache
def own_features_digest(corpus):
    own = STUDY.corpora[corpus].features
    return own and (
        "absent" if absent_features(corpus) else preflight.own_file_digest(STUDY, own.file)
    )


def own_features(wildcards):
    """The digest of a researcher's file, which stands in for either paper's features."""
    is_papers = wildcards.feature_set in ("fpt", "hybrid")
    return own_features_digest(wildcards.corpus) if is_papers else None


def stored_identity(wildcards):
    with reported():
        return stored.identity(STUDY, wildcards.method, wildcards.corpus)


def split_audits(corpora):
    """Those that tables quote: an official split may have a text on two sides."""
    return [RESULTS.findings(name) for name in corpora if STUDY.corpora[name].partition]


def feature_resources(wildcards):
    language = STUDY.corpora[wildcards.corpus].language
    marker = RESULTS.marker(f"features-{wildcards.feature_set}-{language}")
    return (absent_features(wildcards.corpus) or []) if own_features(wildcards) else marker


def model_marker(model):
    return RESULTS.marker(f"encoder-{planning.listed_name(STUDY, model)}")


def pretraining_tables(wildcards):
    names = planning.corpora_read(PRETRAININGS[wildcards.pretraining])
    with reported():
        for name in names:
            if name in OUTSIDE_CORPORA and not ON_COMPUTE_NODE:
                preflight.check_corpus(STUDY, name, corpus_identity(name))
    return [RESULTS.corpus(name) for name in names]


def pretraining_downloads(wildcards):
    settings = PRETRAININGS[wildcards.pretraining]
    features = RESULTS.marker(f"features-{settings.features}-{settings.language}")
    return [model_marker(settings.encoder), features]


@cache
def split_files(corpus):
    is_drawn_from = corpus in (*STUDY.grid.corpora, *STUDY.grid.zero_shot)
    names = [PARTITION] * is_drawn_from + list(PLAN.splits(corpus))
    return [RESULTS.split(corpus, name) for name in names]


def encoder_markers(runs):
    encoders = {PLAN.encoder(run) for run in runs} - {None}
    return [RESULTS.marker(f"encoder-{name}") for name in sorted(encoders)]


def job_inputs(wildcards):
    """The tables and runs that a job reads, and markers for its encoders."""
    with reported():
        runs = PLAN.runs(wildcards["job"])
        for run in runs:
            preflight.check_libraries(run.method, PLAN.method(run).kind)
        tables = {str(path) for run in runs for path in PLAN.inputs(run) + PLAN.split_inputs(run)}
        tables |= {str(RESULTS.manifest(job)) for job in PLAN.base_jobs(wildcards["job"])}
    return sorted(tables) + encoder_markers(runs)


def training_inputs(wildcards):
    jobs = dict.fromkeys([*CORPORA, *(PLAN.job_of(run, "corpus") for run in SCORED_RUNS)])
    return [path for job in jobs for path in job_inputs({"job": job})]


def few_shot_first(wildcards):
    """A priority, so that FPT's own results are not kept waiting by the other protocol's corpora."""
    corpus = wildcards.get("corpus") or wildcards.job.partition("/")[0]
    return 0 if corpus in STUDY.grid.corpora else -1


def doubling(amount, attempt):
    """Each retry asks for twice as much."""
    return amount * 2 ** (attempt - 1)


def runs_at_once(job):
    """A job has a GPU to itself, so it is the job's own runs that share one."""
    if STUDY.jobs_per_gpu > 1 and PLAN.uses_gpu(job):
        return min(STUDY.jobs_per_gpu, len(PLAN.runs(job)))
    return 1


def job_memory(wildcards, attempt):
    each = 8000 if PLAN.uses_gpu(wildcards.job) else 4000
    return doubling(each * runs_at_once(wildcards.job), attempt)


def job_minutes(wildcards, attempt):
    """At most twelve hours: a retry goes on from the last finished run."""
    each = 10 if PLAN.uses_gpu(wildcards.job) else 2
    return min(doubling(20 + each * len(PLAN.runs(wildcards.job)), attempt), 720)
