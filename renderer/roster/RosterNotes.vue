<!-- What the import could not settle by itself. -->
<script setup lang="ts">
import type { Roster } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { readTypedUnits } from '../../shared/rosters/formats/free-text/unit-line'
import { isOrderOfBattle } from '../../shared/rosters/order-of-battle'
import type { UnreadLine } from '../../shared/rosters/roster'
import { useCampaign } from '../stores/campaign'
import WarningLine from '../ui/WarningLine.vue'

const props = defineProps<{ roster: Roster; playerId: string }>()
const store = useCampaign()
const { t, tell } = useWords()

function makeUnit({ line, text }: UnreadLine): void {
  const units = readTypedUnits(text, { figuresAreNames: isOrderOfBattle(props.roster) })
  const { playerId } = props
  void store.send({ type: 'addUnit', playerId, unit: units[0], copies: units.length, line })
}
</script>

<template>
  <div v-if="roster.warnings.length || roster.unread?.length" class="card stack notes">
    <div v-if="roster.warnings.length" class="row">
      <div class="grow">
        <WarningLine v-for="(warning, index) in roster.warnings" :key="index">{{
          tell(warning)
        }}</WarningLine>
      </div>
      <button
        type="button"
        class="link small"
        @click="store.send({ type: 'dismissNotes', playerId })"
      >
        {{ t('editor.noted') }}
      </button>
    </div>
    <div v-for="unread in roster.unread" :key="unread.line" class="row">
      <WarningLine class="grow">{{ t('list.unreadLine', unread) }}</WarningLine>
      <button type="button" class="link small" @click="makeUnit(unread)">
        {{ t('editor.makeUnit') }}
      </button>
      <button
        type="button"
        class="link small"
        @click="store.send({ type: 'dismissNotes', playerId, line: unread.line })"
      >
        {{ t('editor.ignore') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.notes {
  gap: 0.25rem;
  padding-block: 0.5rem;
}
button {
  flex: none;
}
</style>
