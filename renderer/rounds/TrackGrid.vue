<!-- Fills a round’s tracks as a spreadsheet would be filled. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Player } from '../../shared/campaign/model/schema'
import { trackOf, type Track } from '../../shared/campaign/model/tracks'
import type { Holders } from '../../shared/campaign/progress/accounts'
import { cellKey, gridOf, type GridCell } from '../../shared/campaign/progress/grid'
import { readPastedCells, type FilledCell } from '../../shared/campaign/progress/pasted-cells'
import { stateAfter } from '../../shared/campaign/progress/state'
import { sum } from '../../shared/core/lists'
import { withoutNoise } from '../../shared/core/numbers'
import { present } from '../../shared/core/result'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { onColumnKey } from '../ui/column-keys'
import NumberField from '../ui/NumberField.vue'

interface Holder {
  id: string
  name: string
  /** The id under which it holds each kind of track. */
  holders: Holders
  player?: Player
}

const props = defineProps<{ round: number; rows: Holder[]; tracks: Track[] }>()
const store = useCampaign()
const words = useWords()
const { t, text } = words
const grid = computed(() => gridOf(store.campaign, props.round))
const state = computed(() => stateAfter(store.campaign, props.round))

function addressOf({ holders }: Holder, { id, of }: Track): { subjectId: string; trackId: string } {
  return { subjectId: present(holders[of]), trackId: id }
}

const cellOf = (row: Holder, track: Track): GridCell | undefined =>
  grid.value.get(cellKey(addressOf(row, track)))

/** What a cell counts for, if a limit has cut it. */
function cutTo(row: Holder, track: Track): number | undefined {
  const { amount = 0, adjustmentIds = [] } = cellOf(row, track) ?? {}
  const counted = withoutNoise(
    sum(adjustmentIds.map((id) => state.value.entryOf({ id })?.amount ?? 0)),
  )
  return counted === amount ? undefined : counted
}

function noteOn(row: Holder, track: Track): string {
  const amount = cutTo(row, track)
  const value = state.value.balanceOf(track.id, row.holders[track.of])
  const parts = (cellOf(row, track)?.adjustmentIds ?? []).flatMap(
    (id) => state.value.entryOf({ id })?.asked ?? [],
  )
  return [
    ...(parts.length > 1 ? [parts.map(words.signed).join(' ')] : []),
    ...(amount === undefined ? [] : [t('track.counts', { amount })]),
    ...(value ? [t('track.total', { value })] : []),
  ].join(' · ')
}

function enter(cells: FilledCell[]): Promise<boolean> {
  return store.send({ type: 'enterTracks', round: props.round, cells })
}

/** A single value is left to its field. */
function paste(event: ClipboardEvent, row: number, column: number): void {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\r\n]/.test(pasted.trimEnd())) return
  event.preventDefault()
  const cells = readPastedCells(pasted, { holders: props.rows, tracks: props.tracks, row, column })
  if (!cells.ok) return useNotices().complain(cells.refusal)
  const addressed = cells.value.map(({ subjectId, trackId, amount }) => ({
    ...addressOf(
      present(props.rows.find(({ id }) => id === subjectId)),
      trackOf(store.campaign, trackId),
    ),
    amount,
  }))
  if (addressed.length > 0) void enter(addressed)
}
</script>

<template>
  <div class="wide-table">
    <table class="ledger compact">
      <thead>
        <tr>
          <th>{{ t(rows[0]?.player ? 'standings.player' : 'players.team') }}</th>
          <th v-for="track in tracks" :key="track.id">{{ text(track.name) }}</th>
        </tr>
      </thead>
      <tbody @keydown="onColumnKey">
        <tr v-for="(row, at) in rows" :key="row.id">
          <th scope="row">
            <PlayerNames v-if="row.player" :players="[row.player]" /><template v-else>{{
              row.name
            }}</template>
          </th>
          <td v-for="(track, column) in tracks" :key="track.id">
            <NumberField
              :aria-label="t('track.cell', { column: track.name, name: row.name })"
              :value="cellOf(row, track)?.amount ?? null"
              :save="(amount) => enter([{ ...addressOf(row, track), amount }])"
              :clear="() => enter([{ ...addressOf(row, track), amount: 0 }])"
              @paste="paste($event, at, column)"
            />
            <span class="small note" :class="cutTo(row, track) === undefined ? 'soft' : 'cut'">{{
              noteOn(row, track)
            }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
td {
  white-space: nowrap;
}
.note {
  display: inline-block;
  min-width: 4rem;
  margin-left: 0.4rem;
}
.cut {
  color: var(--accent);
  font-weight: 600;
}
</style>
