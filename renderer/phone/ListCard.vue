<!-- Sends a list, by file or paste, for the organizer to accept. -->
<script setup lang="ts">
import { Upload } from '@lucide/vue'
import type { ArmyPage } from '../../shared/campaign/phones/army-page'
import { PHONE_LIMITS } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import WarningLine from '../ui/WarningLine.vue'
import { kept } from './kept'
import { notices } from './notices'
import { post, report, send } from './outbox'

defineProps<{ army: ArmyPage }>()
const words = useWords()
const { t, tell } = words

const pasted = kept('list', '')

/** A body that is cut off for its size looks like a lost network, so it is measured here first. */
function isSmallEnough({ size }: Blob): boolean {
  const { listBytes } = PHONE_LIMITS
  if (size > listBytes) notices.complain(say('phone.tooLarge', { limit: listBytes / 1024 }))
  return size <= listBytes
}

async function sendFile({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLInputElement)) return
  const file = target.files?.[0]
  // It is read now, since the file may be out of reach by the time that the network is back.
  const bytes = file && isSmallEnough(file) ? await file.arrayBuffer() : undefined
  target.value = ''
  if (bytes) await report(post(`list?lang=${words.language}`, new Blob([bytes])))
}

async function sendPasted(): Promise<void> {
  const text = pasted.value
  const isSent =
    isSmallEnough(new Blob([text])) &&
    (await report(post(`list?pasted&lang=${words.language}`, text)))
  if (isSent && pasted.value === text) pasted.value = ''
}
</script>

<template>
  <form class="card stack" :aria-label="t('phone.sendList')" @submit.prevent="sendPasted">
    <h2>{{ t('phone.sendList') }}</h2>
    <p class="small soft">{{ t('phone.listBudget', { budget: army.check.budget }) }}</p>
    <template v-if="army.sentList">
      <p>
        <b>{{
          t('phone.listWaits', { count: army.sentList.units, points: army.sentList.points ?? '?' })
        }}</b>
      </p>
      <WarningLine v-for="(warning, at) in army.sentList.warnings" :key="at">{{
        tell(warning)
      }}</WarningLine>
      <button type="button" @click="send({ type: 'withdrawList' })">
        {{ t('phone.withdrawList') }}
      </button>
    </template>
    <label class="check file"
      ><Upload /> {{ t('phone.chooseFile') }} <input class="unseen" type="file" @change="sendFile"
    /></label>
    <label class="field">
      <span>{{ t('phone.orPaste') }}</span>
      <textarea v-model="pasted" rows="5" />
    </label>
    <button class="primary" :disabled="!pasted.trim()">{{ t('phone.sendPasted') }}</button>
  </form>
</template>

<style scoped>
.file {
  position: relative;
  justify-content: center;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  font-weight: 600;
}
.file:focus-within {
  outline: 2px solid var(--accent);
}
</style>
