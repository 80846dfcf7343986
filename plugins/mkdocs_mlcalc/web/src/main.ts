// Custom elements, because their lifecycle callbacks also run under instant navigation.
import { FigureElement } from "./elements/figure.ts";
import { NumberElement } from "./elements/number.ts";
import { ScrollElement } from "./elements/scroll.ts";
import { TermElement } from "./elements/term.ts";
import "./code/register.ts";
import "./offline/register.ts";
import "./practice/register.ts";
import "./search/register.ts";
import "./reading/register.ts";
import "./widgets/register.ts";
import { labelThemeParts } from "./theme.ts";

customElements.define("ml-figure", FigureElement);
customElements.define("ml-number", NumberElement);
customElements.define("ml-scroll", ScrollElement);
customElements.define("ml-term", TermElement);
labelThemeParts();
