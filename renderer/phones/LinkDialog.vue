<!-- One private link, large enough to be scanned from the screen. -->
<script setup lang="ts">
import { Copy, Printer, RefreshCw } from '@lucide/vue'
import { say } from '../../shared/core/message'
import QrCode from '../../shared/figures/QrCode.vue'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useNotices } from '../stores/notices'
import ModalDialog from '../ui/ModalDialog.vue'
import { printLinkCards } from './print-link-cards'

/** Without a player, it is the wall's link. */
const props = defineProps<{ title: string; url: string; playerId?: string }>()
defineEmits<{ close: [] }>()
const { t } = useWords()
const notices = useNotices()

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(props.url)
  notices.announce(say('news.copied'))
}

async function renew(): Promise<void> {
  const renewed = await ask('renewLink', { playerId: props.playerId })
  if (renewed.ok) notices.announce(say('phones.renewed'))
  else notices.complain(renewed.refusal)
}
</script>

<template>
  <ModalDialog :title @close="$emit('close')" @submit="$emit('close')">
    <QrCode :text="url" :label="t('phones.link')" />
    <p class="url small">{{ url }}</p>
    <p class="small soft">{{ t(playerId ? 'phones.linkHint' : 'phones.wallHint') }}</p>
    <div class="row wrap">
      <button type="button" @click="copy"><Copy /> {{ t('phones.copy') }}</button>
      <button v-if="playerId" type="button" @click="printLinkCards('paper', playerId)">
        <Printer /> {{ t('phones.printCard') }}
      </button>
      <button type="button" @click="renew"><RefreshCw /> {{ t('phones.renew') }}</button>
    </div>
    <template #actions
      ><button class="primary" autofocus>{{ t('action.close') }}</button></template
    >
  </ModalDialog>
</template>

<style scoped>
.qr-code {
  justify-self: center;
  width: 18rem;
}
.url {
  text-align: center;
}
</style>
