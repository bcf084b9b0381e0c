import { nameKey } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { FORMER_CAPTAIN } from './player.entity';

/** Real names that the library's patterns would take for something else. */
const INNOCENT = [
  ...['analia', 'analisa', 'dickson', 'dickinson', 'fagan', 'fagin', 'fagundes', 'penistone'],
  ...['fukuda', 'fukui', 'fukuoka', 'fukushima', 'fukuyama', 'montenegro', 'shital'],
  ...['anusha', 'anushka', 'cockpit', 'cummings', 'cummins', 'moby dick', 'mobydick', 'shiitake'],
];
/** These are looked for across spaces and marks too. With the rest, "Ana Lopez" would be refused. */
const LONG_SLURS = ['africoon', 'chingchong', 'nigger', 'retard', 'spastic', 'tranny'];

function matcherFor(isWanted: (word: string) => boolean): RegExpMatcher {
  const { blacklistedTerms, whitelistedTerms = [] } = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => !isWanted(metadata?.originalWord ?? ''))
    .build();
  return new RegExpMatcher({
    blacklistedTerms,
    whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
    ...englishRecommendedTransformers,
  });
}

const anyWord = matcherFor(() => true);
const longSlur = matcherFor((word) => LONG_SLURS.includes(word));

/** Why a well-formed name may not be used, or `null` if it may. */
export function checkName(name: string): Refusal | null {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  const words = plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]/g, ' ');
  const isRefused =
    nameKey(name) === nameKey(FORMER_CAPTAIN) ||
    anyWord.hasMatch(plain) ||
    anyWord.hasMatch(words) ||
    longSlur.hasMatch(plain.replace(/[\s\p{P}]/gu, ''));
  return isRefused
    ? refuse('name-refused', 'That name cannot be used here. Choose another.')
    : null;
}
