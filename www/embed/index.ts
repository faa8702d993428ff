// dist/plsa-lab.js: the element and its views as one classic script.
import "./languages.ts";
import "../element/declared-element.ts";
import "../views/index.ts";
import "../views/step/index.ts";
