/** Names for generated regions, each with a scenario that suits its ground. */
import { present } from '../../core/result'
import { worded, type Wording } from '../../core/wording'
import type { Random } from '../../dice/random'

// prettier-ignore
const PLACES: [en: string, fr: string, scenario?: string][] = [
  ['Moor', 'Lande'], ['Ford', 'Gué', 'crossing'], ['Wood', 'Bois', 'ambush'], ['Keep', 'Tour', 'last-stand'],
  ['Pass', 'Col', 'rearguard'], ['Camp', 'Camp', 'night-raid'], ['Vale', 'Val'], ['Fen', 'Marais', 'crossing'],
  ['Fields', 'Champs'], ['Hollow', 'Combe', 'ambush'], ['Ridge', 'Crête'], ['Road', 'Route', 'rearguard'],
  ['Heath', 'Brande'], ['Mill', 'Moulin', 'night-raid'], ['Downs', 'Coteaux'], ['Rock', 'Roc', 'last-stand'],
]

// prettier-ignore
const MARKS: [en: string, fr: string][] = [
  ['Raven', 'aux Corbeaux'], ['Wolf', 'aux Loups'], ['Abbot’s', 'de l’Abbé'], ['Heron', 'du Héron'],
  ['Salt', 'au Sel'], ['Queen’s', 'de la Reine'], ['Thorn', 'aux Épines'], ['Iron', 'de Fer'],
  ['Gallows', 'du Gibet'], ['Alder', 'des Aulnes'], ['Pedlar’s', 'du Colporteur'], ['Ember', 'des Braises'],
  ['Stag', 'du Cerf'], ['Widow’s', 'de la Veuve'], ['Mist', 'des Brumes'], ['Flint', 'aux Silex'],
  ['Hermit’s', 'de l’Ermite'],
]

/** Sixteen places against seventeen marks: 272 names go by before one repeats. */
export function placeNames(random: Random): { name: Wording; scenario?: string }[] {
  const [places, marks] = [random.shuffle(PLACES), random.shuffle(MARKS)]
  return Array.from({ length: places.length * marks.length }, (_, at) => {
    const [place, mark] = [present(places[at % places.length]), present(marks[at % marks.length])]
    return { name: worded(`${mark[0]} ${place[0]}`, `${place[1]} ${mark[1]}`), scenario: place[2] }
  })
}
