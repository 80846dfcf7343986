import { ChapterElement } from "./chapter_summary.ts";
import { ContinueElement } from "./continue_link.ts";
import { OutlineElement } from "./outline.ts";

customElements.define("ml-chapter", ChapterElement);
customElements.define("ml-continue", ContinueElement);
customElements.define("ml-outline", OutlineElement);
