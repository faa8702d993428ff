"""Times pandas on a log: read_log.py FILE REPEATS [WEIGHT_COLUMN]. Prints a line of JSON a run."""

import json
import sys
import time

import pandas as pd

path, repeats, *weight = sys.argv[1:]
for _ in range(int(repeats)):
    begun = time.perf_counter()
    pairs = pd.read_csv(path).groupby(["customer", "item"], sort=False)
    counts = pairs[weight[0]].sum() if weight else pairs.size()
    seconds = time.perf_counter() - begun
    print(json.dumps({"seconds": seconds, "cells": len(counts), "total": int(counts.sum())}))
