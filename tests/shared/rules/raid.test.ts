import { describe, expect, test } from 'vitest'
import { deploymentOrder } from '../../../shared/rules/field'
import { modeOf } from '../../../shared/rules/raid/state'
import { general, Table, unit } from '../../support/desk'

const RAIDERS = [general('Chief'), unit('Knives')]
const SLEEPERS = [
  unit('Sentries'),
  unit('Cooks'),
  unit('Rangers', { category: 'special', keywords: ['Scouts'] }),
]

function beforeTheGuard(settings) {
  const table = new Table('night-raid', [RAIDERS, SLEEPERS], settings)
  table.take('raid.camp')
  return table
}

/** At the start of turn 1, with the rangers where `post` says. */
function raid(settings = {}, post = 'camp') {
  const table = beforeTheGuard(settings)
  table.take('raid.guard', {
    guardId: table.id('Sentries'),
    posts: { [table.id('Rangers')]: post },
  })
  table.take('raid.authority', {}, [6, 1])
  table.take('raid.deploy', { first: 'defender' })
  const activation = (name, action, rest) => ({ unitId: table.id(name), action, ...rest })
  return Object.assign(table, {
    act: (name, action, rest, dice) =>
      table.take('raid.activate', activation(name, action, rest), dice),
    cannot: (name, action, rest, dice) =>
      table.refuses('raid.activate', activation(name, action, rest), dice),
    hitOn: (name, lost) => ({ unitId: table.id(name), lost }),
    deck: () => table.names(table.now.state.deck),
    scores: () => table.refereed.tally.scores,
  })
}

/** In the turn of chaos. */
function alarmed(post) {
  const table = raid({}, post)
  table.act('Knives', 'shoot', { hit: table.hitOn('Cooks', 1) })
  table.take('raid.endTurn')
  return table
}

describe('setting up', () => {
  test('only scouts who are not on guard may leave the camp', () => {
    const table = beforeTheGuard()
    const posting = (guard, name) => ({
      guardId: table.id(guard),
      posts: { [table.id(name)]: 'patrol' },
    })
    expect(table.refuses('raid.guard', posting('Sentries', 'Cooks'))).toContain(
      'Cooks must stay in the camp',
    )
    expect(table.refuses('raid.guard', posting('Rangers', 'Rangers'))).toContain(
      'Rangers must stay',
    )
    expect(table.refuses('raid.guard', posting('Knives', 'Rangers'))).toContain('not in this army')
  })

  test('a guard that is not infantry of rank 1 is flagged, not refused', () => {
    const table = beforeTheGuard()
    expect(table.take('raid.guard', { guardId: table.id('Rangers'), posts: {} })).toContain(
      'not infantry of rank 1',
    )
  })

  test('the authority roll adds each commander’s Authority, and is made again on a tie', () => {
    const table = beforeTheGuard()
    table.take('raid.guard', { guardId: table.id('Sentries'), posts: {} })
    expect(table.take('raid.authority', {}, [3, 3, 2, 5])).toBe(
      'Bob: 2 + Authority 4 = 6. Ann: 5 + Authority 4 = 9. The choice goes to Ann.',
    )
  })

  test('units deploy one by one in turn, until a side has none left', () => {
    const order = deploymentOrder('attacker', { attacker: 2, defender: 4 }, 1)
    expect(order.map(({ role, count }) => role[0] + count)).toEqual(['a1', 'd1', 'a1', 'd3'])
  })
})

describe('before the alarm', () => {
  test('one deck holds the guard and every attacker, and is dealt again when it runs out', () => {
    const table = raid()
    expect(table.deck()).toEqual(['Chief', 'Knives', 'Sentries'])
    expect(modeOf(table.now, 'attacker')).toBe('marauder')
    expect(table.cannot('Cooks', 'walk')).toContain('no card')
    expect(table.cannot('Sentries', 'evacuate')).toContain('not allowed')
    table.act('Chief', 'idle')
    expect(table.cannot('Chief', 'idle')).toContain('no card')
    table.act('Sentries', 'run')
    expect(table.act('Knives', 'idle')).toBe('Knives: idle. Turn 2: the camp sleeps.')
    expect(table.scores()).toEqual([0, 0])
  })

  test('a walk behind a hedge at 40 cm needs 5+, and a failure is 1 Elixir', () => {
    const table = raid()
    expect(table.act('Knives', 'walk', { distanceCm: 40, obstacle: true }, [4])).toBe(
      'Knives: a walk. 40 cm gives 4, + 2 for the obstacle, so difficulty 6; against vigilance 4, needs 5+. The guard notices nothing: 1 Elixir to the attacker.',
    )
    expect(table.scores()).toEqual([1, 0])
  })

  test.each(['run', 'shoot', 'fight'])(
    'an obstacle does not hide a unit that chose to %s',
    (action) => {
      expect(raid().act('Knives', action, { distanceCm: 40, obstacle: true }, [4])).toContain(
        'needs 4+. Success',
      )
    },
  )

  test('vigilance is 4, then 6 even after a failure, and the second success is the alarm', () => {
    const table = raid()
    table.act('Knives', 'walk', { distanceCm: 40 }, [4])
    expect(table.act('Chief', 'walk', { distanceCm: 40 }, [2])).toContain('vigilance 6, needs 3+')
    table.take('raid.endTurn')
    expect(table.act('Chief', 'walk', { distanceCm: 40 }, [3])).toContain('the alarm sounds')
    expect(table.act('Knives', 'run')).toBe('Knives: a run.')
    expect(table.deck()).toEqual(['Sentries'])
  })

  test('the extra die costs 1 Elixir of the score, unless no die is rolled', () => {
    const table = raid()
    table.act('Chief', 'walk', { distanceCm: 100, extraDie: true })
    expect(table.scores()).toEqual([0, 0])
    table.act('Knives', 'walk', { distanceCm: 40, extraDie: true }, [1, 6])
    expect(table.scores()).toEqual([0, -1])
  })

  test('option: a starting pool pays instead, until it is empty', () => {
    const table = raid({ raidElixirPool: 1 })
    table.act('Knives', 'walk', { distanceCm: 40, extraDie: true }, [1, 6])
    expect(table.scores()).toEqual([0, 0])
    expect(table.cannot('Chief', 'walk', { distanceCm: 40, extraDie: true }, [1, 1])).toContain(
      'pool of Elixir is empty',
    )
  })

  test('options: an impossible roll counts as failed, up to a turn limit', () => {
    const table = raid({ raidImpossibleFails: true, raidTurnLimit: 1 })
    table.act('Knives', 'walk', { distanceCm: 100 })
    expect(table.scores()).toEqual([1, 0])
    expect(table.take('raid.endTurn')).toContain('ends after 1 turn')
  })

  test('a hit that leaves a survivor sounds the alarm, and the unit plays from the next turn', () => {
    const table = raid()
    expect(table.act('Knives', 'shoot', { hit: table.hitOn('Cooks', 0) })).toContain(
      'survivors of Cooks sound the alarm',
    )
    expect(table.deck()).not.toContain('Cooks')
    table.take('raid.endTurn')
    expect(table.deck()).toContain('Cooks')
  })

  test('a unit wiped out is 5 Elixir and raises no alarm, but the guard may hear it', () => {
    const table = raid()
    table.act('Knives', 'fight', { hit: table.hitOn('Cooks', 6), distanceCm: 30 }, [1])
    expect(table.now.state.alarmTurn).toBeUndefined()
    expect(table.scores()).toEqual([6, 0])
  })

  test('with the guard dead there are no more rolls', () => {
    const table = raid()
    expect(table.act('Knives', 'fight', { hit: table.hitOn('Sentries', 6) })).toContain(
      'no more vigilance rolls',
    )
    expect(table.act('Chief', 'run')).toContain('Turn 2: the camp sleeps')
    expect(table.deck()).toEqual(['Chief', 'Knives'])
  })
})

describe('after the alarm', () => {
  const modes = (table) => ['defender', 'attacker'].map((role) => modeOf(table.now, role))

  test('one turn of chaos, in which only the guard may run; then general mode for both', () => {
    const table = alarmed()
    expect(modes(table)).toEqual(['warlord', 'general'])
    expect(table.cannot('Cooks', 'run')).toBe('“Runs” is not allowed for Cooks now.')
    table.act('Sentries', 'run')
    table.take('raid.endTurn')
    expect(modes(table)).toEqual(['general', 'general'])
    table.act('Cooks', 'run')
  })

  test('scouts on patrol cannot be hit until they come back', () => {
    const table = alarmed('patrol')
    expect(table.refuses('raid.hit', table.hitOn('Rangers', 1))).toContain('not on the table')
    expect(table.cannot('Rangers', 'evacuate')).toContain('not allowed')
    expect(table.act('Rangers', 'return')).toContain('by a side of zone C')
    table.take('raid.hit', table.hitOn('Rangers', 1))
  })

  test('evacuation is 10 then 5, and the raid ends with a side’s last unit', () => {
    const table = alarmed()
    table.act('Cooks', 'evacuate')
    table.act('Rangers', 'evacuate')
    expect(table.scores()).toEqual([0, 15])
    expect(table.act('Knives', 'fight', { hit: table.hitOn('Sentries', 6) })).toContain(
      'No unit of Bob is left',
    )
    expect(table.cannot('Chief', 'idle')).toContain('out of turn')
    expect(table.scores()).toEqual([5, 15])
  })
})

test('bad input is refused with its cause', () => {
  const table = raid()
  expect(table.cannot('Knives', 'walk', { distanceCm: 40 }, [7])).toContain('a die shows 1 to 6')
  expect(table.cannot('Knives', 'walk', { distanceCm: 40 }, [])).toContain('needs 1 die')
  expect(table.cannot('Knives', 'walk', { distanceCm: -5 }, [3])).toContain('-5 is too small')
  expect(table.cannot('Knives', 'walk', {}, [3])).toContain('Give the distance')
  expect(table.cannot('Knives', 'shoot', { hit: table.hitOn('Cooks', 7) })).toContain(
    '6 models left',
  )
  expect(table.cannot('Knives', 'shoot', { hit: table.hitOn('Chief', 1) })).toContain(
    'only hit an enemy',
  )
  for (const step of ['raid.authority', 'encounter.roles', 'toString']) {
    expect(table.refuses(step)).toContain('out of turn')
  }
})
