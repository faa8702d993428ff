// The topic cards with what the site adds.
import { registerView } from "../../element/view.ts";
import { WordsView } from "../../views/words.ts";

registerView("ranked-words", class extends WordsView {});
