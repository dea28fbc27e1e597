<!-- What is shown while the phones are off: what they are for, and where to serve them. -->
<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { onMounted, ref } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useNotices } from '../stores/notices'
import { forScreen } from '../ui/for-screen'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'

const { t } = useWords()
const notices = useNotices()

const place = ref<{ addresses: string[]; host: string; port: number }>()
const find = async (): Promise<void> => void (place.value = await ask('findAddresses'))
onMounted(find)

const isLoopback = (address: string): boolean => address.startsWith('127.')

async function switchOn(): Promise<void> {
  if (!place.value) return
  const opened = await ask('openPhones', { host: place.value.host, port: place.value.port })
  if (opened.ok) notices.dismiss()
  else notices.complain(forScreen(opened.refusal))
}
</script>

<template>
  <form class="card stack switch" @submit.prevent="switchOn">
    <h2>{{ t('phones.offTitle') }}</h2>
    <p>{{ t('phones.intro') }}</p>
    <p class="small soft">{{ t('phones.trust') }}</p>
    <div v-if="place" class="row fields">
      <label class="field">
        <span>{{ t('phones.address') }}</span>
        <SelectField
          :value="place.host"
          :options="place.addresses"
          :label="(address) => (isLoopback(address) ? t('phones.thisComputer') : address)"
          @choose="place.host = $event"
        />
      </label>
      <label class="field"
        ><span>{{ t('phones.port') }}</span
        ><NumberField v-model="place.port" whole
      /></label>
      <button class="primary"><Smartphone /> {{ t('phones.switchOn') }}</button>
      <button type="button" class="quiet" @click="find">{{ t('phones.lookAgain') }}</button>
    </div>
    <WarningLine v-if="place?.addresses.every(isLoopback)">{{ t('phones.noNetwork') }}</WarningLine>
  </form>
</template>

<style scoped>
.switch {
  max-width: 48rem;
}
</style>
