/** Our story: five battles, whichever way they go. The first camp invades, and the second holds the valley. */
import { worded } from '../../core/wording'
import type { Chapter } from '../model/chapters'

type Text = [title: string, text: string]
type Links = [first: number, draw: number, second: number]

function chapter(
  number: number,
  en: Text,
  fr: Text,
  rest: Partial<Chapter>,
  links?: Links,
): Chapter {
  const idOf = (each: number): string => `chapter-${each}`
  return {
    id: idOf(number),
    title: worded(en[0], fr[0]),
    text: worded(en[1], fr[1]),
    scenario: 'encounter',
    conditions: [],
    attacker: 0,
    edgeBudget: 0,
    edgeRole: false,
    ...rest,
    ...(links && { next: { first: idOf(links[0]), draw: idOf(links[1]), second: idOf(links[2]) } }),
  }
}

// prettier-ignore
export const OUR_STORY: Chapter[] = [
  chapter(1,
    ['The border stones', 'The truce ran out with the harvest. The invaders cross at the old stones, and find the valley already under arms.'],
    ['Les bornes', 'La trêve a pris fin avec la moisson. L’envahisseur passe les vieilles bornes, et trouve la vallée déjà en armes.'],
    {}, [2, 2, 3]),
  chapter(2,
    ['Fires on the ridge', 'The invaders camp on the ground that they have taken. The valley’s people know every path up to it.'],
    ['Des feux sur la crête', 'L’envahisseur campe sur le terrain gagné. Les gens de la vallée connaissent chaque sentier qui y monte.'],
    { scenario: 'night-raid', attacker: 1, edgeBudget: 10 }, [4, 4, 5]),
  chapter(3,
    ['The road back', 'Thrown back at the first push, the invaders must save their train. Someone has to stay behind.'],
    ['La route du retour', 'Repoussé au premier choc, l’envahisseur doit sauver son train. Quelqu’un doit rester en arrière.'],
    { scenario: 'rearguard', attacker: 1, edgeBudget: 10 }, [4, 5, 5]),
  chapter(4,
    ['The two fords', 'Only the marsh now lies between the invaders and the heart of the valley.'],
    ['Les deux gués', 'Seul le marais sépare encore l’envahisseur du cœur de la vallée.'],
    { scenario: 'crossing', edgeBudget: 10 }, [6, 7, 7]),
  chapter(5,
    ['The sunken lane', 'Short of bread, the invaders send for supplies. The convoy has one road to take, and everyone knows it.'],
    ['Le chemin creux', 'À court de pain, l’envahisseur fait venir des vivres. Le convoi n’a qu’une route, et tout le monde le sait.'],
    { scenario: 'ambush', attacker: 1, edgeBudget: 10 }, [6, 7, 7]),
  chapter(6,
    ['Before the dawn', 'Both armies are a mile from the town, and both are tired. One of them will not wait for the light.'],
    ['Avant l’aube', 'Les deux armées sont à une lieue de la ville, et toutes deux sont lasses. L’une n’attendra pas le jour.'],
    { scenario: 'night-raid', edgeRole: true }, [8, 9, 9]),
  chapter(7,
    ['The common', 'The valley has gathered its last levy, and offers battle in the open.'],
    ['Le pré communal', 'La vallée a levé ses derniers hommes, et offre la bataille en rase campagne.'],
    { edgeBudget: 10 }, [9, 9, 10]),
  chapter(8,
    ['The old keep', 'The town has opened its gates. What is left of its army climbs to the ruins above it.'],
    ['Le vieux donjon', 'La ville a ouvert ses portes. Ce qui reste de son armée monte aux ruines qui la dominent.'],
    { scenario: 'last-stand' }),
  chapter(9,
    ['Before the snow', 'Neither army can stay in the field another week. Whoever holds it tonight holds the valley.'],
    ['Avant la neige', 'Aucune armée ne peut tenir une semaine de plus. Qui garde le terrain ce soir garde la vallée.'],
    { edgeBudget: 10 }),
  chapter(10,
    ['Back at the stones', 'The invaders are where they began, with a tenth of their hopes and the pass closed behind them.'],
    ['Retour aux bornes', 'L’envahisseur est revenu à son point de départ, sans ses espoirs, et le col est fermé derrière lui.'],
    { scenario: 'last-stand', attacker: 1 }),
]
