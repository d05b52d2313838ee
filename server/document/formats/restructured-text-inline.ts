import { code, drop, maskerOf, replace, unwrap } from '../inline';
import { emphasis, URLS } from './common-inline';

const ROLE = String.raw`:[a-zA-Z][\w.+-]{0,30}(?::[\w-]{1,30}){0,2}:`;
const TEXT_ROLE =
  ':(?:ref|doc|term|abbr|dfn|emphasis|strong|guilabel|menuselection|sub|sup|pep|rfc|download):';
const role = (name: string, content: string): RegExp => new RegExp(`${name}\`${content}\``);

export const maskRestructuredText = maskerOf([
  code(/``((?:[^`]|`(?!`)){1,1000}`?)``/),
  replace(
    /:(pep|rfc|PEP|RFC):`(\d{1,5})(?:#[^`<]{0,99})?`/,
    ([, series, number]) => `${series.toUpperCase()} ${number}`,
  ),
  unwrap(role(TEXT_ROLE, '([^`<]{1,300})(?:<[^`]{1,300})?')),
  drop(role(':(?:cite|footcite)(?::\\w+)?:', '[^`]{1,300}')),
  code(role(':math:', '([^`]{1,1000})')),
  code(role(ROLE, '[~!.]{0,2}([^`]{1,300}?)(?:\\s<[^`<]{1,300}>)?')),
  code(/`<([^`<>]{1,1000})>`__?/),
  unwrap(/`([^`<]{1,500})(?:<[^`<>]{1,1000}>)?`__?/),
  unwrap(/_`([^`]{1,300})`/),
  code(/`([^`]{1,500})`/),
  ...URLS,
  drop(/\[(?:\d{1,3}|#[\w.-]{0,60}|\*)\]_/),
  unwrap(/(\[[\w.-]{1,60}\])_/),
  unwrap(/\*\*(?![\s*])([^*]{1,600})\*\*/),
  emphasis('\\*'),
  unwrap(/\|(?<!\w\|)(\w[\w -]{0,40})(?<! )\|_{0,2}/),
  // The underscore that makes a word a link.
  drop(/_(?<=(?<![\w.])[A-Za-z\d][A-Za-z\d.-]{0,60}_)_?(?![\w*(])/),
  drop(/\\\s/),
  replace(/\\[^\w\s]|\\_/, ([escape]) => escape.slice(1)),
  drop(/(?<=\s):: *(?![^])/),
  replace(/:: *(?![^])/, () => ':'),
]);
