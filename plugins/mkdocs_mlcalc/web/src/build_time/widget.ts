// Runs in QuickJS during the build, after katex.js. The global `opening` prerenders a widget.
import type { Typeset } from "../widgets/view/html.ts";
import { renderWidget } from "../widgets/view/layout.ts";

declare const typeset: Typeset;

const renderInitialState = (id: string, form: string, scene: string, longestSentence: string): string =>
  renderWidget(id, JSON.parse(form), JSON.parse(scene), longestSentence, typeset);

Object.assign(globalThis, { opening: renderInitialState });
