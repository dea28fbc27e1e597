/** Armies made up for the sample campaign. Their names, sizes and costs are ours. */
import type { Language } from '../../core/language'
import { sumPoints, type ArmyList, type KnownCategory, type ListedUnit } from '../../rosters/roster'
import { inLanguage, type Bilingual } from './bilingual'

type Row = [
  category: KnownCategory,
  name: Bilingual,
  models: number,
  points: number,
  keywords?: string,
]

interface SampleArmy {
  name: Bilingual
  faction: string
  leadership: number
  /** The army's units. The first is the general. */
  rows: Row[]
}

const ARMIES: SampleArmy[] = [
  {
    name: 'The Toll Road Company/La Compagnie du Péage',
    faction: 'empire-of-man',
    leadership: 9,
    rows: [
      ['characters', 'Margrave Oda/La margravine Oda', 1, 215],
      ['characters', 'Hedge Wizard/Sorcier de village', 1, 160],
      ['core', 'Tollgate Halberds/Hallebardiers du péage', 30, 290],
      ['core', 'Ferry Crossbows/Arbalétriers du bac', 15, 165],
      ['core', 'Poachers/Braconniers', 10, 110, 'Scouts, Skirmishers'],
      ['special', 'Road Wardens/Patrouilleurs des routes', 6, 170, 'Cavalry, Skirmishers'],
      ['special', 'Knights of the Ford/Chevaliers du Gué', 10, 420, 'Cavalry'],
      ['special', 'Margrave’s Guard/Garde de la margravine', 18, 310],
      ['rare', 'Old Grumbler/La Vieille Grognon', 1, 155, 'War machine'],
    ],
  },
  {
    name: 'Mudtooth’s Mob/La Bande à Dent-de-Boue',
    faction: 'orc-and-goblin-tribes',
    leadership: 8,
    rows: [
      ['characters', 'Boss Mudtooth/Chef Dent-de-Boue', 1, 260],
      ['characters', 'Bog Shaman/Chamane des tourbières', 1, 175],
      ['core', 'Mudtooth’s Lads/Les Gars de Dent-de-Boue', 32, 330],
      ['core', 'Reed Stabbers/Surineurs des roseaux', 40, 220],
      ['core', 'Wolf Pests/Teignes sur loups', 8, 135, 'Cavalry, Skirmishers'],
      ['special', 'Sneaks/Fouineurs', 10, 95, 'Scouts, Skirmishers'],
      ['special', 'Hog Riders/Chevaucheurs de gorets', 10, 300, 'Cavalry'],
      ['special', 'Bridge Trolls/Trolls du pont', 5, 270, 'Monstrous infantry'],
      ['rare', 'Giant/Géant', 1, 210, 'Behemoth'],
    ],
  },
  {
    name: 'The Deepvein Throng/L’Ost de Veine-Profonde',
    faction: 'dwarfen-mountain-holds',
    leadership: 10,
    rows: [
      ['characters', 'Thane Brunna/La thane Brunna', 1, 240],
      ['characters', 'Keeper of Runes/Gardien des runes', 1, 185],
      ['core', 'Gate Wardens/Gardiens de la porte', 25, 345],
      ['core', 'Shaft Gunners/Arquebusiers du puits', 14, 225],
      ['special', 'Old Axes/Les Vieilles Haches', 20, 430],
      ['special', 'Pass Watchers/Guetteurs du col', 10, 170, 'Scouts, Skirmishers'],
      ['special', 'Sappers/Sapeurs', 12, 190],
      ['rare', 'Mountain Gun/Canon de montagne', 1, 205, 'War machine'],
    ],
  },
  {
    name: 'Wardens of the Alder/Les Gardiens de l’Aulne',
    faction: 'wood-elf-realms',
    leadership: 10,
    rows: [
      ['characters', 'Lady of the Alder/La Dame de l’Aulne', 1, 305],
      ['characters', 'Mist Singer/Chanteuse de brume', 1, 210],
      ['core', 'Alder Bows/Archers de l’Aulne', 16, 255],
      ['core', 'Dryads/Dryades', 14, 215, 'Skirmishers'],
      ['core', 'Heath Riders/Cavaliers des landes', 6, 175, 'Cavalry, Skirmishers'],
      ['special', 'Thorn Spears/Lances d’épine', 20, 320],
      ['special', 'Owl Eyes/Les Yeux-de-Chouette', 8, 180, 'Scouts, Skirmishers'],
      ['rare', 'The Old Willow/Le Vieux Saule', 1, 335, 'Behemoth'],
    ],
  },
  {
    name: 'The Drowned Court/La Cour des Noyés',
    faction: 'vampire-counts',
    leadership: 8,
    rows: [
      ['characters', 'The Pale Baron/Le Baron Blême', 1, 390],
      ['characters', 'Sexton/Fossoyeur', 1, 170],
      ['core', 'Drowned Levy/Levée des noyés', 40, 240],
      ['core', 'Barrow Spears/Lanciers du tertre', 28, 265],
      ['core', 'Fen Hounds/Chiens des marais', 8, 90, 'War beasts'],
      ['special', 'Crypt Sentries/Sentinelles de la crypte', 20, 335],
      ['special', 'Marsh Lights/Feux follets', 5, 150, 'Skirmishers'],
      ['rare', 'The Last Hunt/La Dernière Chasse', 6, 355, 'Cavalry'],
    ],
  },
  {
    name: 'The Vow of Saint Aube/Le Vœu de Sainte-Aube',
    faction: 'kingdom-of-bretonnia',
    leadership: 9,
    rows: [
      ['characters', 'Count Enguerrand/Le comte Enguerrand', 1, 285, 'Cavalry'],
      ['characters', 'Well Maiden/Demoiselle de la source', 1, 165],
      ['core', 'The Count’s Lances/Les Lances du comte', 12, 400, 'Cavalry'],
      ['core', 'Younger Sons/Les Cadets', 9, 235, 'Cavalry'],
      ['core', 'Village Levy/Milice du village', 36, 210],
      ['core', 'Hedgerow Bows/Archers du bocage', 20, 150, 'Skirmishers'],
      ['special', 'Gamekeepers/Gardes-chasse', 10, 105, 'Scouts, Skirmishers'],
      ['rare', 'The Sworn/Les Assermentés', 7, 440, 'Cavalry'],
    ],
  },
  {
    name: 'The Ashen Oath/Le Serment de Cendre',
    faction: 'warriors-of-chaos',
    leadership: 9,
    rows: [
      ['characters', 'Hrolf the Burnt/Hrolf le Brûlé', 1, 380],
      ['characters', 'Cinder Seer/Voyante des braises', 1, 220],
      ['core', 'Oathbound/Les Liés', 18, 410],
      ['core', 'Coast Raiders/Pillards des côtes', 24, 230],
      ['core', 'Outriders/Avant-coureurs', 6, 120, 'Cavalry, Skirmishers'],
      ['special', 'Iron Riders/Cavaliers de fer', 6, 345, 'Cavalry'],
      ['rare', 'Chimera/Chimère', 1, 290, 'Behemoth'],
    ],
  },
  {
    name: 'The Sunken Temple/Le Temple Englouti',
    faction: 'lizardmen',
    leadership: 8,
    rows: [
      ['characters', 'The Scarred One/Le Balafré', 1, 295],
      ['characters', 'Star Reader/Lecteur d’étoiles', 1, 190],
      ['core', 'Stair Guard/Garde des degrés', 24, 420],
      ['core', 'Dart Blowers/Porteurs de sarbacanes', 14, 125, 'Skirmishers'],
      ['core', 'Javelin Brood/Couvée aux javelines', 14, 120, 'Skirmishers'],
      ['special', 'Unseen Hunters/Chasseurs invisibles', 8, 140, 'Scouts, Skirmishers'],
      ['special', 'River Brutes/Brutes du fleuve', 6, 350, 'Monstrous infantry'],
      ['rare', 'Walking Shrine/Autel ambulant', 1, 345, 'Behemoth'],
    ],
  },
]

export function sampleList(index: number, language: Language): ArmyList {
  const army = ARMIES[index % ARMIES.length] as SampleArmy
  const units = army.rows.map(([category, name, models, points, keywords], row): ListedUnit => ({
    name: inLanguage(name, language),
    category,
    models,
    points,
    ...(category === 'characters' && { character: true }),
    ...(row === 0 && { general: true, leadership: army.leadership }),
    options: [],
    keywords: keywords?.split(', ') ?? [],
  }))
  const { name, faction } = army
  return {
    format: 'sample',
    name: inLanguage(name, language),
    faction,
    points: sumPoints(units),
    units,
    warnings: [],
  }
}
