import { setOf } from '../prose/words';

/** What LaTeX's commands and environments mean for the prose. An unknown command's argument is read as text. */

export const HEADING_LEVELS = new Map([
  ['part', 1],
  ['chapter', 2],
  ['section', 3],
  ['subsection', 4],
  ['subsubsection', 5],
  ['frametitle', 5],
  ['paragraph', 6],
  ['subparagraph', 7],
]);

/** Skipped with all their arguments. */
export const SILENT_COMMANDS = setOf(`
  label index footnote footnotetext footnotemark marginpar thanks todo caption author date address affiliation
  institute email keywords documentclass usepackage RequirePackage input include includegraphics bibliography
  bibliographystyle addbibresource nocite vspace hspace rule color fontsize setlength addtolength setcounter
  addtocounter pagestyle thispagestyle pagenumbering markboth addcontentsline hypersetup lstset lstinputlisting
  newcommand renewcommand providecommand newenvironment renewenvironment newtheorem DeclareMathOperator def let
  maketitle tableofcontents listoffigures listoftables printbibliography printindex appendix frontmatter mainmatter
  backmatter noindent indent centering raggedright newpage clearpage cleardoublepage pagebreak nopagebreak
  smallskip medskip bigskip vfill hfill relax protect xspace selectfont makeatletter makeatother pause sloppy
`);

/** Switches of type, which take no argument. */
export const DECLARATION =
  /^(?:em|it|bf|tt|sc|sf|rm|sl|\w\w(?:shape|series|family)|normalfont|tiny|small|(?:script|footnote|normal)size|large|huge)$/i;

/** The first argument is a setting, and the second is text. */
export const TWO_ARGUMENT_COMMANDS = setOf(
  'href textcolor colorbox foreignlanguage hyperlink hypertarget parbox',
);

/** The argument is one opaque token. */
export const OPAQUE_COMMANDS = setOf(
  'texttt url path code lstinline ensuremath ref eqref autoref pageref cref Cref nameref',
);

export const SYMBOLS = new Map(
  Object.entries({
    ...{
      ldots: '…',
      dots: '…',
      textemdash: '—',
      textendash: '–',
      textbackslash: '\\',
      S: '§',
      copyright: '©',
    },
    ...{
      ss: 'ß',
      ae: 'æ',
      oe: 'œ',
      o: 'ø',
      O: 'Ø',
      aa: 'å',
      AA: 'Å',
      l: 'ł',
      i: 'i',
      pounds: '£',
      euro: '€',
    },
    ...{
      eg: 'e.g.',
      ie: 'i.e.',
      etal: 'et al.',
      quad: ' ',
      qquad: ' ',
      newline: ' ',
      linebreak: ' ',
      and: ' ',
    },
    ...{ '\\': ' ', ',': ' ', ';': ' ', ':': ' ', '\n': ' ', '-': '', '/': '', '@': '', '!': '' },
  }),
);

/** The combining mark of each accent command. */
export const ACCENTS = new Map(
  Object.entries({
    ...{
      '`': '\u0300',
      "'": '\u0301',
      '^': '\u0302',
      '~': '\u0303',
      '=': '\u0304',
      u: '\u0306',
      '.': '\u0307',
    },
    ...{ '"': '\u0308', r: '\u030a', H: '\u030b', v: '\u030c', c: '\u0327', k: '\u0328' },
  }),
);

/** Maths, floats, code and lists of references. */
export const OPAQUE_ENVIRONMENT =
  /^(?:equation|eqnarray|(?:fl)?align(?:at)?|gather|multline|displaymath|math|(?:wrap|sideways|long)?(?:figure|table)|tabular[xy]?|tabbing|(?:tikz)?picture|algorithm(?:ic)?|verbatim|lstlisting|minted|alltt|macrocode|comment|filecontents|thebibliography|titlepage|keywords?)\*?$/i;

export const QUOTE_ENVIRONMENT = /^(?:quote|quotation|verse)$/;
export const LIST_ENVIRONMENT = /^(?:itemize|enumerate|description|compact\w+|list)$/;
