// The "Choose K" tab. Each of its views also works alone.
import "./stability.ts";
import "./sweep.ts";
import "./tempering.ts";
