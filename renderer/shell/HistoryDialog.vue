<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '../../shared/core/limits'
import { momentOf } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import PlayerStep from '../phones/PlayerStep.vue'
import ModalDialog from '../ui/ModalDialog.vue'

defineEmits<{ close: [] }>()
const store = useCampaign()
const { t, tell } = useWords()

const lines = computed(() => [
  ...store.history.redo.map((line) => ({ ...line, undone: true })),
  ...store.history.undo.toReversed().map((line) => ({ ...line, undone: false })),
])
</script>

<template>
  <ModalDialog :title="t('history.title')" wide @close="$emit('close')" @submit="$emit('close')">
    <p class="soft">{{ t('history.intro', { limit: LIMITS.undoSteps }) }}</p>
    <table v-if="lines.length" class="ledger" tabindex="0">
      <tbody>
        <tr
          v-for="({ summary, at, undone, playerId, stampId }, index) in lines"
          :key="index"
          :class="{ soft: undone }"
        >
          <td>
            <span v-if="undone" class="tag">{{ t('history.undoneTag') }}</span> {{ tell(summary) }}
          </td>
          <td class="figure">
            <PlayerStep
              v-if="playerId"
              :player-id
              :stamp-id="undone ? undefined : stampId"
              :summary
            />
          </td>
          <td class="figure soft small">{{ tell(momentOf(at)) }}</td>
        </tr>
      </tbody>
    </table>
    <template #actions>
      <button
        v-for="way in ['undo', 'redo'] as const"
        :key="way"
        type="button"
        :disabled="!store.nextTo(way)"
        @click="store.send({ type: way }, { quiet: true })"
      >
        {{ t(`menu.${way}`) }}
      </button>
      <span class="grow" />
      <button class="primary" autofocus>{{ t('action.close') }}</button>
    </template>
  </ModalDialog>
</template>
