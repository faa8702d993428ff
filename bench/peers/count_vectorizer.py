"""Times scikit-learn's CountVectorizer on a file of one document a line."""

import json
import sys
import time
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer

text = Path(sys.argv[1]).read_text(encoding="utf-8")
for _ in range(int(sys.argv[2])):
    begun = time.perf_counter()
    CountVectorizer(stop_words="english").fit_transform(text.split("\n"))
    print(json.dumps({"seconds": time.perf_counter() - begun}))
