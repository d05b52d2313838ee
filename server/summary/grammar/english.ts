/** The closed word classes that the rules about English share, as token keys. */

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const DETERMINERS = wordSet(`a an the this these those each every any some all both another such no
  his her its their our your my several many most more other`);

export const SUBJECT_PRONOUNS = wordSet('i you he she it we they there');

export const PREPOSITIONS = wordSet(`of in on at to for from by with without within about into onto over under
  between among through across against during after before since until via per as than like around behind beyond
  upon towards toward despite`);

export const CONJUNCTIONS = wordSet('and or but nor yet so');

export const RELATIVES = wordSet('that which who whom whose where what how why whether');

export const SUBORDINATORS = wordSet(`if unless when whenever while whereas although though because since once
  until after before as given provided assuming`);

export const AUXILIARIES =
  wordSet(`is are was were am has have had do does did will would can cannot could may
  might must shall should ca wo 're 've 'll 'm 'd`);

export const NEGATIONS = wordSet(`not n't no never none nothing nobody neither nor cannot without hardly`);

export const CONDITIONS =
  wordSet(`if unless when whenever until only except excluding provided assuming otherwise
  depending whether`);

const FUNCTION_WORDS = new Set([
  ...[
    DETERMINERS,
    SUBJECT_PRONOUNS,
    PREPOSITIONS,
    CONJUNCTIONS,
    RELATIVES,
    SUBORDINATORS,
    AUXILIARIES,
  ].flatMap((words) => [...words]),
  ...wordSet(`be been being him them us me 's not n't also then just very too only here out up`),
]);

export function isFunctionWord(key: string): boolean {
  return FUNCTION_WORDS.has(key);
}
