// The views of the main job.
import "./counts.ts";
import "./heatmap/index.ts";
import "./likelihood.ts";
import "./problem.ts";
import "./progress.ts";
import "./reading.ts";
import "./settings.ts";
import "./words.ts";
