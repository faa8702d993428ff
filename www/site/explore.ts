import "./fold-in/index.ts";
