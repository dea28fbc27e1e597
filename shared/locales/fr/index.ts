import { campaign } from './campaign'
import { desk } from './desk'
import { encounter, encounterScenario } from './encounter'
import { faults } from './faults'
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
  ...rosters,
  ...screens,
  ...terminal,
  scenario: { encounter: encounterScenario, 'night-raid': raidScenario },
  encounter,
  night,
  raid,
  vision,
}
