<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { readPastedNames } from '../../shared/rosters/pasted-names'
import { useListImport } from '../import/list-import'
import { useCampaign } from '../stores/campaign'
import WarningLine from '../ui/WarningLine.vue'

const emit = defineEmits<{ done: [] }>()
const store = useCampaign()
const listImport = useListImport()
const { t } = useWords()

const text = ref('')
const box = useTemplateRef<HTMLTextAreaElement>('box')
const existing = computed(() => store.campaign.players.map((player) => player.name))
const names = computed(() => readPastedNames(text.value, existing.value))
onMounted(() => box.value?.focus())

/** Several columns from a spreadsheet need their preview; one column is just names. */
function divertCells(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (!/\S\t+\S.*[\r\n]+.*\S/.test(pasted.slice(0, 2000))) return
  event.preventDefault()
  void listImport.readPasted(pasted)
}

async function add(): Promise<void> {
  const { fresh } = names.value
  if (fresh.length > 0 && (await store.send({ type: 'addPlayers', names: fresh }))) emit('done')
}
</script>

<template>
  <form class="card stack" @submit.prevent="add">
    <h2>{{ t('players.who') }}</h2>
    <label class="field">
      <span>{{ t('players.pasteHint') }}</span>
      <textarea
        ref="box"
        v-model="text"
        rows="10"
        @paste="divertCells"
        @keydown.ctrl.enter="add"
        @keydown.meta.enter="add"
      />
    </label>
    <WarningLine v-if="names.repeated.length">
      {{ t('players.repeated', { names: names.repeated }) }}
    </WarningLine>
    <div class="row">
      <button class="primary" :disabled="names.fresh.length === 0">
        {{
          names.fresh.length
            ? t('players.addCount', { count: names.fresh.length })
            : t('players.add')
        }}
      </button>
      <button type="button" @click="listImport.browse()">{{ t('players.fromFile') }}</button>
      <button v-if="existing.length" type="button" @click="$emit('done')">
        {{ t('action.cancel') }}
      </button>
    </div>
  </form>
</template>

<style scoped>
form {
  max-width: 36rem;
}
</style>
