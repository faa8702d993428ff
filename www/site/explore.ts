// The views of Explore that the first heatmap need not wait for.
import "./fold-in/index.ts";
import "./topics/detail.ts";
import "./topics/groups.ts";
import "./topics/search.ts";
