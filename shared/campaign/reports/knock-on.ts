/** What follows from a change to the past, in all that is derived from it. */
import { isSameJson } from '../../core/json'
import { say, type Message } from '../../core/message'
import { subjectName } from '../armies/adjustments'
import { tableName } from '../armies/owed-rolls'
import { armyAfter, everyArmy } from '../armies/veterans'
import { standingForces } from '../forces/standing-forces'
import { holdingsAfter } from '../map/holdings'
import { mapAfter } from '../map/map-history'
import { territoriesInPlay } from '../map/territories'
import { playerOf } from '../model/lookup'
import { everyTrack } from '../model/parts-in-use'
import type { Campaign, Player } from '../model/schema'
import { findTrack, isOfAPlayer, POINTS, type Track } from '../model/tracks'
import { idOfSubject } from '../progress/register'
import { stateAfter } from '../progress/state'
import type { UnitRecord } from '../progress/unit-record'
import { championsOf, endingOf } from '../standings/ending'
import { standingsOf } from '../standings/standings'
import { teamStandings } from '../standings/teams'
import { campsOf, episodesOf, type Episode } from '../story/course'
import { misfitsOf } from './misfits'
import { regionName } from './turn-words'

export function changeOfEnding(before: Campaign, after: Campaign): Message[] {
  const [was, is] = [endingOf(before), endingOf(after)]
  const [former, names] = [was ? championsOf(before, was) : [], is ? championsOf(after, is) : []]
  if (!is) return was ? [say('impact.reopens', { former })] : []
  if (!was) return [is.told, say('impact.wonBy', { names })]
  return [
    ...(isSameJson(was.told, is.told) ? [] : [is.told]),
    ...(isSameJson(former, names) ? [] : [say('impact.title', { names, former })]),
  ]
}

export function changesOfChapter(before: Campaign, after: Campaign): Message[] {
  const wonBy = (campaign: Campaign, { winner }: Episode): string | Message =>
    (winner !== null && campsOf(campaign)[winner]?.name) || say('territory.nobody')
  return episodesOf(after).flatMap((is) => {
    const was = episodesOf(before).find(({ round }) => round === is.round)
    if (!was?.settled || !is.settled || was.winner === is.winner) return []
    const facts = { round: is.round, title: is.chapter.title }
    return say('impact.chapter', { ...facts, name: wonBy(after, is), former: wonBy(before, was) })
  })
}

export function newMisfits(before: Campaign, after: Campaign): Message[] {
  const found = misfitsOf(after)
  const known = new Set(found.length > 0 ? misfitsOf(before).map(({ key }) => key) : [])
  return found.flatMap(({ key, told }) => (known.has(key) ? [] : told))
}

export function changesInArmies(before: Campaign, after: Campaign): Message[] {
  const leaders = before.players.filter((player) =>
    after.players.some(({ id, armyId }) => id === player.id && armyId === player.armyId),
  )
  return [
    ...leaders.flatMap((it) => changesInArmy(before, after, it)),
    ...rollsEarned(before, after),
  ]
}

export function movesInTeams(before: Campaign, after: Campaign): Message[] {
  const linesOf = (campaign: Campaign): Line[] =>
    teamStandings(campaign, standingsOf(campaign)).map(({ team, rank, points }) => ({
      ...team,
      rank,
      points,
    }))
  return moves(linesOf(before), linesOf(after))
}

export function movesInStandings(before: Campaign, after: Campaign): Message[] {
  const linesOf = (campaign: Campaign): Line[] =>
    standingsOf(campaign).map(({ player, rank, points }) => ({ ...player, rank, points }))
  return moves(linesOf(before), linesOf(after))
}

interface Line {
  id: string
  name: string
  rank: number
  points: number
}

function moves(before: Line[], after: Line[]): Message[] {
  const former = new Map(before.map((line) => [line.id, line]))
  return after.flatMap(({ id, name, rank, points }) => {
    const was = former.get(id)
    if (!was) return []
    const facts = { name, rank, points, formerRank: was.rank, formerPoints: was.points }
    if (rank === was.rank) return points === was.points ? [] : say('impact.points', facts)
    return points === was.points ? say('impact.rank', facts) : say('impact.pointsAndRank', facts)
  })
}

/** An owner may differ for some rounds only, if the territory has changed hands since. */
export function changesOfOwner(before: Campaign, after: Campaign): Message[] {
  const rounds = after.rounds.slice(0, before.rounds.length).map((_, index) => index + 1)
  return territoriesInPlay(after).flatMap(({ id, name: territory }) => {
    const ownerIn = (campaign: Campaign, round: number): string | undefined =>
      holdingsAfter(campaign, round).get(id)
    const differing = rounds.filter((round) => ownerIn(before, round) !== ownerIn(after, round))
    const last = differing.at(-1)
    if (last === undefined) return []
    const nameIn = (campaign: Campaign): string | Message => {
      const ownerId = ownerIn(campaign, last)
      return ownerId ? playerOf(campaign, ownerId).name : say('territory.nobody')
    }
    const facts = { territory, owner: nameIn(after), former: nameIn(before), round: last + 1 }
    return last === rounds.length ? say('impact.owner', facts) : say('impact.pastOwner', facts)
  })
}

/** The forces that would stand elsewhere today. */
export function changesOfPlace(before: Campaign, after: Campaign): Message[] {
  return standingForces(after).flatMap(({ id, name, regionId }) => {
    const was = mapAfter(before).forces.get(id)
    if (!was || was.regionId === regionId) return []
    return say('impact.place', {
      name,
      now: regionName(after, regionId),
      former: regionName(before, was.regionId),
    })
  })
}

function changesInArmy(before: Campaign, after: Campaign, player: Player): Message[] {
  const [was, is] = [armyAfter(before, player), armyAfter(after, player)]
  const changed = (key: string, unit: string, former: number, now: number): Message[] =>
    former === now ? [] : [say(`impact.${key}`, { name: player.name, unit, former, now })]
  const moved = (subject: string, track: Track, former: number, now: number): Message[] =>
    former === now
      ? []
      : [say('impact.track', { name: player.name, subject, track: track.name, former, now })]
  const names = ({ marks }: UnitRecord): string => JSON.stringify(marks.map(({ name }) => name))
  const isKnown = ({ id }: Track): boolean => findTrack(before, id).ok
  const ownTracks = everyTrack(after)
    .filter(isKnown)
    .filter((track) => track.id !== POINTS && isOfAPlayer(track))
  return [
    ...is.veterans.flatMap(({ unit, strength, record, tracks }) => {
      const former = was.veterans.find((it) => it.unit.id === unit.id)
      if (!former) return []
      return [
        ...changed('strength', unit.name, former.strength, strength),
        ...tracks
          .filter(({ track }) => isKnown(track))
          .flatMap(({ track, value }) =>
            moved(unit.name, track, former.record.trackValue(track.id), value),
          ),
        ...(names(record) === names(former.record)
          ? []
          : [say('impact.marks', { name: player.name, unit: unit.name })]),
      ]
    }),
    ...ownTracks.flatMap((track) => {
      const [former, now] = [
        stateAfter(before).valueFor(player, track),
        stateAfter(after).valueFor(player, track),
      ]
      return former === now
        ? []
        : say('impact.ownTrack', { name: player.name, track: track.name, former, now })
    }),
  ]
}

function rollsEarned(before: Campaign, after: Campaign): Message[] {
  return everyArmy(after).flatMap(({ owed, armyId }) => {
    const former = everyArmy(before).find((it) => it.armyId === armyId)?.owed ?? []
    return owed
      .filter(
        (roll) =>
          !former.some((it) => idOfSubject(it) === idOfSubject(roll) && it.table === roll.table),
      )
      .map(({ table, ...subject }) =>
        say('impact.roll', {
          unit: subjectName(after, subject),
          table: tableName(after, table) ?? '',
        }),
      )
  })
}
