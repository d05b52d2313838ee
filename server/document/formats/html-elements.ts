import { type Block, MINOR_LEVEL } from '../block';
import { setOf } from '../prose/words';

/** What the elements around a piece of text make of it. */
export interface Context {
  readonly kind: Block['kind'];
  readonly level?: number;
  readonly isSkipped: boolean;
  readonly isInTable: boolean;
  readonly isCode: boolean;
  readonly isLink: boolean;
}

export const PAGE: Context = {
  kind: 'paragraph',
  isSkipped: false,
  isInTable: false,
  isCode: false,
  isLink: false,
};

/** Elements that hold nothing of the document's own prose. */
const SKIPPED = setOf(`
  script style noscript template nav footer aside button label select textarea svg iframe object video audio
  canvas dialog menu figure pre summary rt annotation del s strike address
`);
const SKIPPED_ROLE = /^(?:navigation|banner|contentinfo|search|complementary|doc-bibliography|doc-footnote)$/;
const SKIPPED_CLASS =
  /(?:^|\s)(?:nav|navbar|navigation|nav-panel|navheader|navfooter|menu|(?:sphinx)?sidebar|breadcrumbs?|toc|footer|footnotes?|headerlink|sr-only|cookie-banner)(?:\s|$)/i;

const VOID = setOf('area base br col embed hr img input link meta source track wbr');
const CODE = setOf('code kbd samp tt var math');
const BLOCK = setOf(`
  address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 head header hgroup hr html li main menu nav ol p pre section summary table td th title tr ul
`);
const KINDS = new Map<string, Pick<Context, 'kind' | 'level'>>([
  ['li', { kind: 'item' }],
  ['dd', { kind: 'item' }],
  ['dt', { kind: 'heading', level: MINOR_LEVEL }],
  ['blockquote', { kind: 'quote' }],
  ['title', { kind: 'title' }],
  ...[1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, { kind: 'heading', level }] as const),
]);

export const isVoid = (name: string): boolean => VOID.has(name);
export const isCode = (name: string): boolean => CODE.has(name);
export const isInline = (name: string): boolean => !BLOCK.has(name);

/** Whether an attribute marks its element as hidden or as navigation. */
export function isSkippingAttribute(element: string, name: string, value: string): boolean {
  // On these, such a class only describes the page's layout.
  if (element === 'html' || element === 'body' || element === 'main' || /^h\d$/.test(element)) return false;
  if (name === 'class' || name === 'id') return SKIPPED_CLASS.test(value);
  if (name === 'style') return /display: ?none/.test(value);
  return (
    name === 'hidden' ||
    (name === 'aria-hidden' && value === 'true') ||
    (name === 'role' && SKIPPED_ROLE.test(value))
  );
}

export function contextWithin(outer: Context, name: string, isSkipped: boolean): Context {
  const { kind, level } = KINDS.get(name) ?? outer;
  return {
    kind,
    level,
    isSkipped: outer.isSkipped || isSkipped || SKIPPED.has(name),
    isInTable: outer.isInTable || /^t(?:able|[dhr])$/.test(name),
    isCode: outer.isCode || CODE.has(name),
    isLink: outer.isLink || name === 'a',
  };
}
