"""How good are the topics? Scores the usual models on one labelled corpus; a JSON line each.

    python quality.py counts.mtx classes.txt [--seeds 3] [--only lda] [--split DIR] [--ours FILE]

classes.txt has a row's class on each line, and K is the number of classes. A seeded tenth of the
tokens is held out, and every model sees the rest. --split writes the rest, so that another
program can be fitted to the same tokens and scored with --ours. Each peer may use every core.
"""

import argparse
import itertools
import json
import os
import statistics
import time
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import io, sparse
from sklearn.cluster import KMeans
from sklearn.decomposition import NMF, TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import normalized_mutual_info_score as nmi
from sklearn.preprocessing import normalize

Factors = tuple[np.ndarray, np.ndarray]  # P(z|x), X x K, and P(y|z), K x Y
Counts = sparse.csr_matrix


def lda(counts: Counts, k: int, seed: int) -> tuple[float, Factors]:
    """Collapsed Gibbs sampling with learnt priors for 1,000 sweeps, MALLET's default length."""
    import tomotopy

    model, rows = tomotopy.LDAModel(k=k, seed=seed), np.flatnonzero(counts.getnnz(1))
    for x in rows:
        model.add_doc([str(y) for y in np.repeat(counts[x].indices, counts[x].data.astype(int))])
    start = time.perf_counter()
    model.train(1000, workers=os.cpu_count())
    seconds = time.perf_counter() - start
    theta, phi = np.full((counts.shape[0], k), 1 / k), np.zeros((k, counts.shape[1]))
    theta[rows] = [document.get_topic_dist() for document in model.docs]
    phi[:, [int(y) for y in model.used_vocabs]] = [model.get_topic_word_dist(z) for z in range(k)]
    return seconds, (theta, phi)


def nmf(counts: Counts, k: int, seed: int) -> tuple[float, Factors]:
    start, model = time.perf_counter(), NMF(k, init="nndsvda", random_state=seed)
    weights = model.fit_transform(TfidfTransformer().fit_transform(counts))
    return time.perf_counter() - start, (
        weights * np.linalg.norm(model.components_, axis=1),
        model.components_,
    )


def lsa_kmeans(counts: Counts, k: int, seed: int) -> tuple[float, Factors]:
    start = time.perf_counter()
    points = TruncatedSVD(2 * k, random_state=seed).fit_transform(
        TfidfTransformer(sublinear_tf=True).fit_transform(counts)
    )
    theta = np.eye(k)[KMeans(k, n_init=3, random_state=seed).fit_predict(normalize(points))]
    return time.perf_counter() - start, (theta, (counts.T @ theta).T)


def split(counts: Counts) -> tuple[Counts, Counts]:
    held = counts.copy()
    held.data = np.random.default_rng(0).binomial(counts.data.astype(int), 0.1).astype(float)
    train = counts - held
    train.eliminate_zeros()
    held.eliminate_zeros()
    return train, held


def coherence(counts: Counts, words: list[Sequence[int]]) -> float:
    """Mean NPMI, over rows, of the pairs among each topic's ten leading columns."""
    present, (i, j) = (counts > 0).astype(float).tocsc(), np.triu_indices(10, 1)
    scores = []
    for topic in words:
        top = present[:, topic[:10]]
        joint = (top.T @ top).toarray() / counts.shape[0]
        both, alone = joint[i, j], np.diag(joint)
        with np.errstate(all="ignore"):
            scores.append(
                np.where(both > 0, np.log(both / (alone[i] * alone[j])) / -np.log(both), -1).mean()
            )
    return float(np.mean(scores))


def held_out(train: Counts, held: Counts, theta: np.ndarray, phi: np.ndarray) -> float:
    """Perplexity of held-out tokens of columns seen in training. A millionth of P(y) is added."""
    py, cells = np.asarray(train.sum(0)).ravel() / train.sum(), held.tocoo()
    x, y, n = (part[py[cells.col] > 0] for part in (cells.row, cells.col, cells.data))
    fitted = np.einsum("ij,ij->i", theta[x], phi.T[y])
    return float(np.exp(-n @ np.log((1 - 1e-6) * fitted + 1e-6 * py[y]) / n.sum()))


def score(
    train: Counts, held: Counts, classes: np.ndarray, runs: list[Factors], words: list | None = None
) -> dict[str, float]:
    """Means over the runs.

    `nmi` compares each row's main topic with its class; `agreement`, with another seed's.

    `words` has each run's leading columns by topic. They are by default the most probable.
    """
    words = words or [np.argsort(-phi) for _, phi in runs]
    filled = train.getnnz(1) > 0
    main = [theta.argmax(1)[filled] for theta, _ in runs]
    return {
        "nmi": statistics.mean(nmi(classes[filled], topics) for topics in main),
        "agreement": statistics.mean(nmi(*pair) for pair in itertools.combinations(main, 2)),
        "coherence": statistics.mean(coherence(train, topics) for topics in words),
        "held_out": statistics.mean(
            held_out(train, held, normalize(t, "l1"), normalize(p, "l1")) for t, p in runs
        ),
    }


PEERS = {"lda": lda, "nmf": nmf, "lsa-kmeans": lsa_kmeans}

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("counts", type=Path)
    parser.add_argument("classes", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="at least 2")
    parser.add_argument("--only", default=",".join(PEERS))
    parser.add_argument("--split", type=Path)
    parser.add_argument("--ours", type=Path)
    args = parser.parse_args()
    classes = np.array(args.classes.read_text().splitlines())
    train, held = split(sparse.csr_matrix(io.mmread(args.counts), dtype=float))
    if args.split:
        args.split.mkdir(parents=True, exist_ok=True)
        io.mmwrite(args.split / "train.mtx", train.astype(int), symmetry="general")
    for name in filter(None, args.only.split(",")):
        seconds, runs = zip(
            *(PEERS[name](train, len(set(classes)), seed) for seed in range(1, args.seeds + 1)),
            strict=True,
        )
        figures = {**score(train, held, classes, list(runs)), "seconds": statistics.median(seconds)}
        print(
            json.dumps(
                {"peer": name, **{key: round(float(value), 3) for key, value in figures.items()}}
            ),
            flush=True,
        )
    if args.ours:
        ours = json.loads(args.ours.read_text())
        runs = [(np.array(run["theta"]), np.array(run["phi"])) for run in ours]
        figures = score(train, held, classes, runs, [run["words"] for run in ours])
        one_topic = held_out(
            train, held, np.ones((train.shape[0], 1)), np.asarray(train.sum(0)) / train.sum()
        )
        print(
            json.dumps(
                {
                    "peer": "ours",
                    **figures,
                    "one_topic": one_topic,
                    "seconds": statistics.median(run["seconds"] for run in ours),
                }
            )
        )
