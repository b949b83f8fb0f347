import { BeyondJournalDocument } from '~/api/generated/rulesets/beyond/queries'
import { useKeepCopy } from '~/features/offline/useKeepCopy'
import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntities, useTableQuery } from '~/table/live/hooks'
import { useSheetTexts } from '~/table/text/SheetText'

import { useHealth, useSheet } from '../entities'
import { byRank, rankName } from '../tropes/ranks'
import { backstory, familiar, identity, listWords, type TextPart } from './parts'

export default function OfflineSheet({ character }: { character: Character }) {
  const characterId = character.id
  const sheet = useSheet(characterId)
  const health = useHealth(characterId)
  const lists = useEntities('SheetList', (list) => list.characterId === characterId)
  const texts = useSheetTexts(characterId)
  const journal = useTableQuery(BeyondJournalDocument, { characterId }, character.textRevision).data?.campaign?.page
  const written = (parts: TextPart[]) => parts.map(({ field, label }) => ({ label, text: texts?.[field]?.text }))
  useKeepCopy(
    character,
    sheet &&
      texts &&
      journal && [
        {
          title: t('At a glance'),
          lines: [
            { label: t('Health'), text: health?.healthText },
            { label: t('Hero Points'), text: sheet.heroPoints?.toString() },
            ...written(identity()),
          ],
        },
        {
          title: t('Tropes'),
          lines: byRank(sheet.tropes).map(({ rank, text }) => ({ label: rank && rankName(rank), text })),
        },
        ...lists.map(({ listKind, sheetItems }) => ({
          title: listWords(listKind).title,
          lines: sheetItems.map(({ name, note }) => (note ? { label: name, text: note } : { text: name })),
        })),
        { title: t('Familiar'), lines: written(familiar()) },
        { title: t('Backstory'), lines: written(backstory()) },
        {
          title: t('Latest in the journal'),
          lines: journal.nodes.toReversed().map(({ storyDate, title, clipping, text }) => ({
            label: [storyDate, title].filter(Boolean).join(' · '),
            text: [clipping, text].filter(Boolean).join('\n'),
          })),
        },
      ],
  )
  return null
}
