import { useKeepCopy } from '~/features/offline/useKeepCopy'
import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { useSheetTexts } from '~/table/text/SheetText'

import { cardName, suitName } from '../cards/words'

export default function OfflineSheet({ character }: { character: Character }) {
  const isTheirs = ({ characterId }: { characterId: string }) => characterId === character.id
  const sheet = useEntity('TouristSheet', isTheirs)
  const sleeve = useEntity('Sleeve', isTheirs)
  const aspects = useEntities('Aspect', ({ holderId }) => holderId === character.id)
  const texts = useSheetTexts(character.id)
  const kinds = { PLAIN: '', WEAKNESS: t('Weakness'), SPECIALTY: t('Specialty') }
  const story = { past: t('Past'), present: t('Present'), quest: t('Quest'), notes: t('Notes') }
  useKeepCopy(
    character,
    sheet &&
      texts && [
        {
          title: t('Attributes'),
          lines: sheet.attributeScores.map(({ suit, score, word }) => ({
            label: suitName(suit),
            text: word && `${score} (${word})`,
          })),
        },
        { title: t('Aspects'), lines: aspects.map(({ aspectKind, text }) => ({ label: kinds[aspectKind], text })) },
        { title: t('Sleeve'), lines: sleeve?.cards.map((card) => ({ text: cardName(card) })) ?? [] },
        { title: t('Personal card'), lines: [{ text: sheet.personalCard && cardName(sheet.personalCard) }] },
        {
          title: t('Story'),
          lines: Object.entries(story).map(([field, label]) => ({ label, text: texts[field]?.text })),
        },
      ],
  )
  return null
}
