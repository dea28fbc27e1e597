import { campaign } from './campaign'
import { desk } from './desk'
import { encounter, encounterScenario } from './encounter'
import { faults } from './faults'
import { paper } from './paper'
import { raid, raidScenario } from './raid'
import { screens } from './screens'
import { terminal } from './terminal'

export const fr = {
  ...campaign,
  ...desk,
  ...faults,
  ...paper,
  ...screens,
  ...terminal,
  scenario: { encounter: encounterScenario, 'night-raid': raidScenario },
  encounter,
  raid,
}
