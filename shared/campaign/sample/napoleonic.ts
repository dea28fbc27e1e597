/** Orders of battle made up for the Napoleonic sample, written as a club's spreadsheet would be. */
import type { Language } from '../../core/language'
import { sumPoints, type ArmyList, type Chain, type ListedUnit } from '../../rosters/roster'
import { inLanguage, type Bilingual } from './bilingual'

type Troop = [name: Bilingual, arm: keyof typeof ARMS, quality: string, strengthPoints: number]

interface SampleCommand {
  division?: Bilingual
  brigade?: Bilingual
  general: string
  troops?: Troop[]
}

const ARMS = {
  foot: { keywords: ['Infantry'], models: 24, each: 16, formation: 'line' },
  light: { keywords: ['Light infantry'], models: 12, each: 20, formation: 'open' },
  horse: { keywords: ['Cavalry'], models: 12, each: 30, formation: 'line' },
  guns: { keywords: ['Artillery'], models: 2, each: 35, formation: 'line' },
}

const FIRST = '1st Division/1re division'
const CORPS: { name: Bilingual; faction: Bilingual; commands: SampleCommand[] }[] = [
  {
    name: 'Corps of the Moselle/Corps de la Moselle',
    faction: 'France/France',
    commands: [
      { general: 'Vaudrey', troops: [['Foot Battery/Batterie à pied', 'guns', 'line', 5]] },
      { division: FIRST, general: 'Lestrange' },
      {
        division: FIRST,
        brigade: 'Right Brigade/Brigade de droite',
        general: 'Perrachon',
        troops: [
          ['1st Bn, 46th Line/1er bataillon du 46e', 'foot', 'line', 9],
          ['2nd Bn, 46th Line/2e bataillon du 46e', 'foot', 'line', 8],
          ['Voltigeurs/Voltigeurs', 'light', 'line', 6],
        ],
      },
      {
        division: FIRST,
        brigade: 'Left Brigade/Brigade de gauche',
        general: 'Daubigné',
        troops: [
          ['United Grenadiers/Grenadiers réunis', 'foot', 'elite', 8],
          ['Depot Conscripts/Conscrits du dépôt', 'foot', 'militia', 10],
        ],
      },
      {
        brigade: 'Horse Brigade/Brigade de cavalerie',
        general: 'Montfaucon',
        troops: [
          ['7th Hussars/7e hussards', 'horse', 'line', 6],
          ['10th Cuirassiers/10e cuirassiers', 'horse', 'elite', 7],
        ],
      },
    ],
  },
  {
    name: 'Corps of the Inn/Corps de l’Inn',
    faction: 'Austria/Autriche',
    commands: [
      {
        general: 'Hohenbruck',
        troops: [['Position Battery/Batterie de position', 'guns', 'line', 5]],
      },
      { division: FIRST, general: 'Reisach' },
      {
        division: FIRST,
        brigade: 'Line Brigade/Brigade de ligne',
        general: 'Kaltenegg',
        troops: [
          ['Moravian Fusiliers/Fusiliers moraves', 'foot', 'line', 10],
          ['Styrian Fusiliers/Fusiliers styriens', 'foot', 'line', 10],
          ['Vienna Landwehr/Landwehr de Vienne', 'foot', 'militia', 9],
        ],
      },
      {
        brigade: 'Advance Guard/Avant-garde',
        general: 'Szalay',
        troops: [
          ['Tyrolean Jägers/Chasseurs tyroliens', 'light', 'elite', 5],
          ['Hungarian Grenadiers/Grenadiers hongrois', 'foot', 'elite', 8],
          ['Galician Uhlans/Uhlans de Galicie', 'horse', 'line', 7],
          ['Bohemian Dragoons/Dragons de Bohême', 'horse', 'line', 6],
        ],
      },
    ],
  },
]

export function sampleCorps(index: number, language: Language): ArmyList {
  const { name, faction, commands } = CORPS[index % CORPS.length] as (typeof CORPS)[number]
  const units = commands.flatMap((command) => unitsOf(command, language))
  return {
    format: 'sample',
    name: inLanguage(name, language),
    faction: inLanguage(faction, language),
    points: sumPoints(units),
    units,
    warnings: [],
  }
}

function unitsOf(command: SampleCommand, language: Language): ListedUnit[] {
  const { division, brigade, general, troops = [] } = command
  const chain: Chain | undefined = (division ?? brigade) && {
    division: division && inLanguage(division, language),
    brigade: brigade && inLanguage(brigade, language),
  }
  const rank = { character: true, general: !chain, activationPoints: brigade ? 1 : chain ? 2 : 3 }
  return [
    {
      name: general,
      models: 1,
      points: chain ? 25 : 75,
      options: [],
      keywords: [],
      chain,
      ...rank,
    },
    ...troops.map(([name, arm, quality, strengthPoints]): ListedUnit => {
      const { each, ...looks } = ARMS[arm]
      const stated = { quality, strengthPoints, points: each * strengthPoints }
      return { name: inLanguage(name, language), ...looks, ...stated, options: [], chain }
    }),
  ]
}
