import { aftermath } from './aftermath'
import { campaign } from './campaign'
import { board, cover } from './cover'
import { desk } from './desk'
import { encounter, encounterScenario } from './encounter'
import { faults } from './faults'
import { library } from './library'
import { morale, order } from './morale'
import { news } from './news'
import { night, vision } from './night'
import { paper } from './paper'
import { raid, raidScenario } from './raid'
import { rosters } from './rosters'
import { screens } from './screens'
import { terminal } from './terminal'

export const fr = {
  ...campaign,
  ...desk,
  ...faults,
  ...paper,
  ...aftermath,
  ...library,
  ...news,
  ...rosters,
  ...screens,
  ...terminal,
  scenario: { encounter: encounterScenario, 'night-raid': raidScenario },
  board,
  cover,
  encounter,
  morale,
  night,
  order,
  raid,
  vision,
}
