// Parses a typed answer: an optional label, a decimal or a fraction, and an optional unit. The key's precision and
// unit resolve ambiguous input. Its value never does, so the preview of a parsed answer reveals nothing.
import type { NumericKey } from "./data.ts";

export type NumberFormat = Pick<NumericKey, "before" | "after" | "digits" | "units">;

export interface ParsedNumber {
  /** The values that the input can mean, in the key's unit, most likely first. Empty if it is invalid. */
  values: number[];
  /** The unit as typed, in lower case. With no `values`, it is not a unit of the key. */
  unit: string;
}

const KHMER_ZERO = 0x17e0;
const GROUP_LENGTH = 3;
/** Matches `w =`, `J(w, b) ≈`, `answer:`, `the mean is` and arithmetic such as `w = 9 - 0.15 =`. */
const LABEL =
  /^(?:[\p{L}∂∇Σ√|‖][^=≈~:<>!]*?(?:[=≈~:]| is ))?(?:[\d.,() ]+(?:[-+*/×÷^][\d.,() ]*)+[=≈])* ?[=≈~]? ?(?:(?:about|approx(?:imately|\.)?|roughly|around) )?/u;
const DECIMAL = String.raw`[.,]?\d(?:[\d.,'_ ]*\d)?\.?(?:(?:e| ?[x×*·] ?10\^)[-+]?\d+)?`;
const QUANTITY = new RegExp(
  String.raw`^(?<sign>[-+]?) ?(?<prefix>[\p{L}\p{Sc}%]*) ?(?<innerSign>[-+]?) ?(?:(?<whole>\d+) (?=\d+/))?` +
    String.raw`(?<numerator>${DECIMAL})(?: ?/ ?(?<denominator>[-+]?${DECIMAL}))? ?(?<suffix>[\p{L}\p{Sc}%°/(].*)?$`,
  "u",
);
const MULTIPLIER = /^(?:(?<thousand>k|thousands?)|(?<million>millions?|mn)|billions?|bn)\b(?: of\b)?/;
const PERCENT = /^(?:%|percent|pct)$/;

export function parseNumber(input: string, format: NumberFormat): ParsedNumber {
  const groups = QUANTITY.exec(normalizeText(input).replace(LABEL, ""))?.groups;
  if (!groups || (groups.sign && groups.innerSign)) return { values: [], unit: "" };
  const { sign, innerSign, prefix = "", whole, numerator, denominator, suffix = "" } = groups;
  const [divisor = NaN] = denominator ? parseDecimal(denominator, null) : [1];
  const magnitudes = parseDecimal(numerator!, denominator ? null : format.digits)
    .map((value) => Number(whole ?? 0) + value / divisor)
    .filter(Number.isFinite);
  if (!magnitudes.length) return { values: [], unit: "" };
  const values = getUnitFactors(prefix, suffix, format).flatMap((factor) =>
    magnitudes.map((magnitude) => ([sign, innerSign].includes("-") ? -1 : 1) * magnitude * factor),
  );
  return { values, unit: `${prefix} ${suffix}`.trim() };
}

function normalizeText(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, "^$&")
    .replace(/(\d)([¼-¾⅐-⅞])/, "$1 $2") // NFKC alone would turn 1½ into 11/2
    .replace("º", "°")
    .normalize("NFKC")
    .replace(/[០-៩]/g, (digit) => String(digit.codePointAt(0)! - KHMER_ZERO))
    .replace(/[−–—‐]/g, "-")
    .replaceAll("’", "'")
    .replace("⁄", "/")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

function normalizeUnit(unit: string): string {
  return normalizeText(unit)
    .replaceAll("/", "per")
    .replace(/[\s.()×*·]/g, "");
}

/** Returns the factors that can convert a number typed between `prefix` and `suffix` to the key's unit. */
function getUnitFactors(prefix: string, suffix: string, { before, after, units }: NumberFormat): number[] {
  const unit = normalizeUnit(prefix + suffix);
  const isKeyUnit = (text: string) => units.spellings.some((spelling) => normalizeUnit(spelling) === text);
  if (!unit || unit === normalizeUnit(after) || unit === normalizeUnit(before + after)) return [1];
  // The question states the multiple, so `$340` and `$340,000` can both mean $340k.
  if (!suffix && isKeyUnit(unit)) return [...new Set([1, 1 / units.multiple])];
  // `$271 USD` names its unit twice.
  if (isKeyUnit(unit) || [prefix, suffix].map(normalizeUnit).every(isKeyUnit)) return [1 / units.multiple];
  if (PERCENT.test(unit)) return after === "%" ? [1] : before || after ? [] : [0.01];
  const multiplier = MULTIPLIER.exec(/\p{Sc}/u.test(prefix) ? suffix.replace(/^m\b/, "million") : suffix);
  if (!multiplier) return [];
  const baseUnit = normalizeUnit(prefix + multiplier.input.slice(multiplier[0].length));
  const factor = multiplier.groups!.thousand ? 1e3 : multiplier.groups!.million ? 1e6 : 1e9;
  return !baseUnit || isKeyUnit(baseUnit) ? [factor / units.multiple] : [];
}

function parseDecimal(text: string, digits: number | null): number[] {
  const [, sign, mantissa, exponent] = /^([-+]?)(.*?\d)\.?(?:(?:e|\D+10\^)([-+]?\d+))?$/.exec(text)!;
  // The mantissa of scientific notation has no thousands separator.
  const decimals = normalizeSeparators(mantissa!, exponent ? GROUP_LENGTH : digits).slice(0, exponent ? 1 : 2);
  return decimals.map((decimal) => Number(`${sign}${decimal}e${exponent ?? 0}`));
}

/** Returns each reading of `text` with a decimal point and no thousands separator. */
function normalizeSeparators(text: string, digits: number | null): string[] {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return resolveSingleSeparator(text, digits);
  const grouped =
    /^([1-9]\d{0,2}([.,'_ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text) ??
    /^([1-9]\d?(,)(?:\d\d,)+\d{3})(?:\.(\d+))?$/.exec(text); // lakhs and crores
  return [grouped ? `${grouped[1]!.replace(/\D/g, "")}.${grouped[3] ?? 0}` : text.replace(",", ".")];
}

/** Before exactly three digits, a point or a comma may be a decimal separator or a thousands separator. */
function resolveSingleSeparator(text: string, digits: number | null): string[] {
  const [decimal, thousands] = [text.replace(",", "."), text.replace(/[.,]/, "")];
  const needsThreePlaces = (digits ?? 0) >= GROUP_LENGTH;
  if (text.includes(".")) return needsThreePlaces ? [decimal] : [decimal, thousands];
  if (needsThreePlaces) return [decimal, thousands];
  // Nobody pads a decimal with zeros that were not asked for, so `16,000` is not 16.
  return digits === 0 || text.endsWith("0") ? [thousands] : [thousands, decimal];
}
