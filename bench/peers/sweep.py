"""Time enstop-blocks, the fastest peer, at each of several K; print one JSON line a fit.

    python sweep.py corpus.mtx 3 13 23

It may use every core. Loading, JIT warm-up and scoring are off the clock.
"""

import json
import sys
import warnings

from peers import enstop, perplexity
from scipy import io, sparse


def main() -> None:
    counts = sparse.csr_matrix(io.mmread(sys.argv[1]), dtype=float)
    warnings.simplefilter("ignore")
    for k in map(int, sys.argv[2:]):
        seconds, theta, phi = enstop(counts, k, seed=1, blocks=True)
        print(json.dumps({"seconds": seconds, "perplexity": perplexity(counts, theta, phi)}))


if __name__ == "__main__":
    main()
