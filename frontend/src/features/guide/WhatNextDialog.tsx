import { RULESETS } from '~/app/rulesets'
import { useAccount } from '~/features/account/useAccount'
import { CreateCampaignDialog } from '~/features/home/CreateCampaignDialog'
import { GuidedSceneButton, ReadyMadeButton } from '~/features/home/TryButtons'
import { WhoCanCreate } from '~/features/home/WhoCanCreate'
import { t } from '~/i18n'
import { useTable } from '~/table/live/hooks'
import { Dialog } from '~/ui/Dialog'
import { Row, Section } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

/** Creates a campaign of this game, or else says who can, and what this person can try meanwhile. */
export default function WhatNextDialog({ onClose }: { onClose: () => void }) {
  const { data, error } = useAccount()
  const { ruleset } = useTable()
  if (data?.server.mayCreateCampaigns) {
    return <CreateCampaignDialog knownAs={data.me?.displayName} ruleset={ruleset} onClose={onClose} />
  }
  if (!data && !error) return <Loading />
  const others = RULESETS.filter(
    (about) => about.ruleset !== ruleset && data?.server.guidedScenes.includes(about.ruleset),
  )
  return (
    <Dialog title={t('Run a game of your own')} onClose={onClose}>
      {data ? <WhoCanCreate server={data.server} /> : <Notice tone="danger">{error?.message}</Notice>}
      {data?.server.readyMadeAllowed && (
        <Section title={t('Meanwhile')}>
          <Hint>{t('In a ready-made campaign you hold every seat, so you can try being the GM.')}</Hint>
          <Row>
            <ReadyMadeButton ruleset={ruleset} />
            {others.map((about) => (
              <GuidedSceneButton key={about.ruleset} about={about} />
            ))}
          </Row>
        </Section>
      )}
    </Dialog>
  )
}
