import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import { t } from '~/i18n'
import type { LogTopic } from '~/table/live/entities'
import { useLiveTable } from '~/table/live/store'
import { tabStorage } from '~/ui/tabStorage'

/** Empty for the whole log. */
export type Topic = LogTopic | ''

export const topicChoices = (): { value: Topic; label: string }[] => [
  { value: '', label: t('All') },
  { value: 'STORY', label: t('Story') },
  { value: 'TALK', label: t('Talk') },
  { value: 'MECHANICS', label: t('Mechanics') },
]

const useTopics = create<Record<string, Topic>>()(persist(() => ({}), { name: 'ndt:logTopics', storage: tabStorage() }))

/** The log's filter, for this campaign and this tab. It outlives a reload. */
export function useTopic() {
  const campaignId = useLiveTable((table) => table.campaignId)
  const topic = useTopics((topics) => topics[campaignId] ?? '')
  return [topic, (chosen: Topic) => void useTopics.setState({ [campaignId]: chosen })] as const
}
