// The views of Explore that the first heatmap need not wait for.
import "./detail.ts";
import "./groups/index.ts";
import "./new-row/index.ts";
import "./search.ts";
