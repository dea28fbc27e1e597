<script setup lang="ts">
import { Copy, FileDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { playerView } from '../../shared/campaign/reports/player-view'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { createWords } from '../../shared/locales/words'
import { inMessages, noticeAs } from '../../shared/sheets/news/markup'
import { houseRulesNotice, pairingsNotice, standingsNotice } from '../../shared/sheets/news/tables'
import { EXPORTS } from '../../shared/sheets/pack-options'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import ChipChoice from '../ui/ChipChoice.vue'
import NoticePicture from './NoticePicture.vue'
import { usePack } from './pack'

const SUBJECTS = ['standings', 'pairings', 'houseRules'] as const

const store = useCampaign()
const pack = usePack()
const { t } = useWords()
const words = createWords(() => pack.options.language)

const subject = ref<(typeof SUBJECTS)[number]>('standings')
const subjects = computed(() =>
  SUBJECTS.filter((it) => it !== 'houseRules' || store.campaign.houseRules),
)
const picture = ref<{ toPng: () => Promise<Blob | null> }>()

const notice = computed(() => {
  const campaign = playerView(store.campaign)
  if (subject.value === 'houseRules') return houseRulesNotice(campaign, words)
  const pairings =
    subject.value === 'pairings' && pairingsNotice(campaign, campaign.rounds.length, words)
  return pairings && pairings.ok ? pairings.value : standingsNotice(campaign, words)
})

const messages = computed(() => inMessages(noticeAs('markdown', notice.value, words)))

async function copy(content: string | Blob | null | undefined): Promise<void> {
  if (!content) return
  await navigator.clipboard.write([
    new ClipboardItem({ [content instanceof Blob ? 'image/png' : 'text/plain']: content }),
  ])
  useNotices().announce(say('news.copied'))
}
</script>

<template>
  <div class="halves">
    <section class="stack">
      <h2 class="ruled">{{ t('news.files') }}</h2>
      <button
        v-for="format in EXPORTS"
        :key="format"
        type="button"
        class="file"
        :disabled="pack.busy"
        @click="pack.exportNews(format)"
      >
        <FileDown />
        <span
          ><b>{{ t(`news.export.${format}.name`) }}</b> <br /><span class="small soft">{{
            t(`news.export.${format}.hint`)
          }}</span></span
        >
      </button>
    </section>
    <section class="stack">
      <h2 class="ruled">{{ t('news.copy') }}</h2>
      <ChipChoice
        v-model="subject"
        :aria-label="t('news.copy')"
        :options="subjects"
        :label="(each) => t(`news.subject.${each}`)"
        :unavailable="(each) => each === 'pairings' && store.campaign.rounds.length === 0"
      />
      <div class="row wrap">
        <button v-for="(message, at) in messages" :key="at" type="button" @click="copy(message)">
          <Copy />
          {{
            messages.length > 1
              ? t('news.as.part', { number: at + 1, total: messages.length })
              : t('news.as.markdown')
          }}
        </button>
        <button type="button" @click="copy(noticeAs('bbcode', notice, words))">
          <Copy /> {{ t('news.as.bbcode') }}
        </button>
        <button type="button" @click="picture?.toPng().then(copy)">
          <Copy /> {{ t('news.as.picture') }}
        </button>
      </div>
      <NoticePicture ref="picture" :notice :versus="words.t('round.versus')" />
    </section>
  </div>
</template>

<style scoped>
.file {
  justify-content: flex-start;
  gap: 0.9rem;
  padding: 0.6rem 1rem;
  border-color: var(--line);
  font-weight: 400;
  text-align: left;
}
.file svg {
  color: var(--accent);
  font-size: 1.3rem;
}
</style>
