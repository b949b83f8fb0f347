import { Lock } from 'lucide-react'

import { PortraitPicker } from '~/features/pictures/PortraitPicker'
import { t } from '~/i18n'
import { refusalOf } from '~/table/moves/makeMove'
import { closePanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Notice } from '~/ui/Notice'
import { Wizard, type WizardStep } from '~/ui/Wizard'

import type { Sheet } from '../entities'
import { LockNotice } from '../tropes/LockNotice'
import { TropeCards } from '../tropes/TropeCards'
import { RankingAdvice, TropeRanker, useRanking } from '../tropes/TropeRanker'
import { TropeWriter, WritingAdvice } from '../tropes/TropeWriter'
import { ListSection } from './Lists'
import { LIST_KINDS } from './parts'
import { Backstory, Familiar, Identity } from './Texts'

interface CreationProps {
  sheet: Sheet
  step: string
  /** Null once it is finished. */
  onStep: (step: string | null) => void
}

/** The guided steps. A session that starts meanwhile locks the tropes, and leaves the other steps as they are. */
export function Creation({ sheet, step, onStep }: CreationProps) {
  const { characterId, tropeStage } = sheet
  const ranking = useRanking(sheet)
  const isDraft = tropeStage === 'DRAFT'
  const locked = tropeStage === 'LOCKED' && (
    <>
      <Notice icon={Lock}>{refusalOf(sheet, 'writeTrope')}</Notice>
      <TropeCards tropes={sheet.tropes} />
    </>
  )
  const steps: WizardStep[] = [
    {
      id: 'write',
      title: t('Write six tropes'),
      advice: <WritingAdvice />,
      isDone: !!locked || !refusalOf(sheet, 'rankTropes'),
      content: locked || <TropeWriter sheet={sheet} />,
    },
    {
      id: 'rank',
      title: t('Rank them'),
      advice: <RankingAdvice />,
      isDone: !isDraft && ranking.isWhole,
      refusal:
        locked || ranking.isWhole
          ? null
          : (refusalOf(sheet, 'rankTropes') ?? t('Choose one Core and two Majors first.')),
      content: locked || <TropeRanker sheet={sheet} ranking={ranking} />,
    },
    {
      id: 'identity',
      title: t('Who they are'),
      advice: t(
        'All of this can wait, and can change later. The GM reads it to build challenges that suit them; the other players see it only if you show it.',
      ),
      content: (
        <>
          <PortraitPicker characterId={characterId} />
          <Identity characterId={characterId} isEditing />
          <Backstory characterId={characterId} isEditing />
        </>
      ),
    },
    {
      id: 'lists',
      title: t('What they have'),
      advice: t(
        'None of this adds to the die. It shows the GM what they can do, and gives you something to argue from.',
      ),
      content: (
        <>
          {LIST_KINDS.map((kind) => (
            <ListSection key={kind} characterId={characterId} kind={kind} isEditing />
          ))}
          <Familiar characterId={characterId} isEditing />
        </>
      ),
    },
    {
      id: 'ready',
      title: t('Ready'),
      content: (
        <>
          <TropeCards tropes={sheet.tropes} />
          <LockNotice sheet={sheet} />
        </>
      ),
    },
  ]
  function goTo(next: string) {
    ranking.resend()
    onStep(next)
  }
  function finish() {
    onStep(null)
    closePanel()
  }
  return (
    <Wizard
      steps={steps}
      current={step}
      onStep={goTo}
      finish={
        <Button variant="primary" onPress={finish}>
          {isDraft ? t('Keep as a draft') : t('To the table')}
        </Button>
      }
    />
  )
}
