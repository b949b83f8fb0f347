import { Play, Users } from 'lucide-react'

import { OpenReadyMadeDocument, StartGuidedSceneDocument } from '~/api/generated/features/home/home'
import type { Ruleset } from '~/api/generated/table/table'
import { type Answer, mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { go, tableHref } from '~/app/routes'
import type { About } from '~/app/rulesets'
import { t } from '~/i18n'
import { Button, type ButtonProps } from '~/ui/Button'

function useOpening(open: () => Promise<Answer<{ campaign: { id: string } | null }>>) {
  const { run, isPending } = useAction(open)
  async function onPress() {
    const answer = await run()
    if (answer.ok && answer.data.campaign) go(tableHref(answer.data.campaign.id))
  }
  return { isPending, onPress }
}

export function GuidedSceneButton({ about, ...look }: { about: About } & Pick<ButtonProps, 'variant' | 'size'>) {
  const opening = useOpening(() => mutate(StartGuidedSceneDocument, { ruleset: about.ruleset }))
  return (
    <Button icon={Play} {...look} {...opening}>
      {t('Try {game}', { game: about.title() })}
    </Button>
  )
}

export function ReadyMadeButton({ ruleset }: { ruleset: Ruleset }) {
  const opening = useOpening(() => mutate(OpenReadyMadeDocument, { ruleset }))
  return (
    <Button icon={Users} {...opening}>
      {t('Try a ready-made campaign')}
    </Button>
  )
}
