// The "Choose K" tab. Each of its views also works alone.
import "./candidates.ts";
import "./scores.ts";
import "./stability.ts";
import "./sweep.ts";
import "./tempering.ts";
