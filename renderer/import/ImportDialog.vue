<script setup lang="ts">
import { computed } from 'vue'
import { findPlayerNamed } from '../../shared/campaign/lookup'
import { firstDuplicate } from '../../shared/core/lists'
import { LIMITS } from '../../shared/core/limits'
import { nameKey } from '../../shared/core/names'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { listSummary } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useListImport } from '../stores/list-import'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'

const store = useCampaign()
const pending = useListImport()
const words = useWords()
const { t, tell } = words

const open = computed(
  () => pending.lists.length + pending.unreadable.length + pending.filesLeft > 0,
)
const owners = computed(() => pending.lists.map(({ owner }) => nameKey(owner)).filter(Boolean))
const doubled = computed(() => firstDuplicate(owners.value))
const players = computed(() =>
  pending.lists.map(({ owner }) => findPlayerNamed(store.campaign, owner)),
)
</script>

<template>
  <ModalDialog
    v-if="open"
    :title="t('import.title')"
    wide
    @close="pending.discard"
    @submit="pending.confirm"
  >
    <WarningLine v-for="({ source, refusal }, index) in pending.unreadable" :key="index">
      {{ t('import.unreadable', { source, cause: refusal }) }}
    </WarningLine>

    <table v-if="pending.lists.length" class="ledger">
      <thead>
        <tr>
          <th>{{ t('import.list') }}</th>
          <th class="owner">{{ t('import.owner') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(entry, index) in pending.lists" :key="index">
          <td class="list">
            <b>{{ entry.list.name ?? t('roster.untitled') }}</b>
            <span class="small soft"> · {{ entry.source }}</span>
            <div class="small soft">{{ listSummary(entry.list, words) }}</div>
            <WarningLine v-for="(warning, at) in entry.list.warnings" :key="at">
              {{ tell(warning) }}
            </WarningLine>
          </td>
          <td>
            <div class="row">
              <input
                v-model="entry.owner"
                list="player-names"
                :maxlength="LIMITS.nameLength"
                :placeholder="t('import.ownerHint')"
                :aria-label="t('import.ownerOf', { source: entry.source })"
                :aria-invalid="nameKey(entry.owner) === doubled"
              />
              <PlayerArms v-if="players[index]?.ok" :arms="players[index].value" />
              <span v-else-if="entry.owner.trim()" class="tag accent">{{
                t('import.newPlayer')
              }}</span>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
    <datalist id="player-names">
      <option v-for="{ id, name } in store.campaign.players" :key="id" :value="name" />
    </datalist>
    <progress v-if="pending.filesLeft > 0" :aria-label="t('import.reading')" />

    <template #actions>
      <WarningLine v-if="doubled" class="grow">{{ t('import.doubled') }}</WarningLine>
      <p v-else-if="owners.length < pending.lists.length" class="grow small soft">
        {{ t('import.unowned', { count: pending.lists.length - owners.length }) }}
      </p>
      <button type="button" @click="pending.discard">
        {{ t(pending.lists.length ? 'action.cancel' : 'action.close') }}
      </button>
      <button
        v-if="pending.lists.length"
        class="primary"
        :disabled="owners.length === 0 || doubled !== undefined || pending.filesLeft > 0"
      >
        {{ t('import.submit', { count: owners.length }) }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.owner {
  width: 21rem;
}
.list {
  overflow-wrap: anywhere;
}
input {
  width: 14rem;
}
</style>
