/** Small closed classes of English words, as token keys. */

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Abbreviations that always have more of their sentence after them. */
export const LEADING_ABBREVIATIONS = setOf(`
  e.g. i.e. a.k.a. w.r.t. z.b. d.h. eg ie cf vs viz resp approx esp incl excl ca bzw ggf vgl
  mr mrs dr prof sen gov lt col sgt capt cmdr adm maj pres hon messrs mme mt
`);

/** Abbreviations that may also end a sentence. */
export const ABBREVIATIONS = setOf(`
  etc al inc ltd co corp bros jr sr st ms gen rep rev ave blvd rd dept univ est ed eds ph.d. sp spp usw
  jan feb mar apr jun jul aug sep sept oct nov dec calif fla ft lb lbs oz
`);

/** Abbreviations only where a number follows; several are also words. */
export const NUMBER_ABBREVIATIONS = setOf(`
  no nos nr fig figs eq eqs eqn sec sect ch chap vol pp ref refs tab art para op thm def ver min max
`);

/** With a capital letter, these open a sentence and hardly ever continue a name. */
export const SENTENCE_OPENERS = setOf(`
  the a an this that these those it its he she they we you i his her their our there here but and so yet however
  in on at for if when while as after before although because since thus then therefore also each all some no
  what why how who to with by see note use
`);

/** A phrase does not end in one of these. */
export const LINKING_WORDS = setOf(`
  a an the of in on at to for from by with within into as and or but nor than that which is are was were be
  per via see also both unlike like under between about although while if when where because since
`);

/** Frequent in English, and no common word of another language in Latin script. */
export const ENGLISH_MARKERS = setOf(`
  the and of that this with from it be are not by or you which have has been would should can they their there
  when what were if its our your she his who how but these than must does into only 's n't
`);

/** Frequent in some other language in Latin script, and rare in English. */
export const FOREIGN_MARKERS = setOf(`
  der die das und ist nicht ein eine mit von zu den dem auf für sich wird werden auch im sind wir
  le la les des du et est une un dans que qui pour pas sur au avec sont nous ce de à
  el los las y en del por con una para es se su como más il di che è della per sono gli
  não uma um em da os são het een van niet op zijn voor och att är som på för med og er ikke til af det
  się nie jest że na w z je že ve ja ei että olla bir ve bu için ile yang dan untuk dengan ini și în az és hogy
  của và là các không
`);
