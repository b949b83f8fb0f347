import { LogIn, Plus, Settings, UserRound } from 'lucide-react'
import { type ComponentType, useState } from 'react'

import { Page } from '~/app/Page'
import { RULESETS } from '~/app/rulesets'
import { AccountSettings } from '~/features/account/AccountSettings'
import { SignInDialog } from '~/features/account/PasswordDialogs'
import { useAccount } from '~/features/account/useAccount'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Contained } from '~/ui/Contained'
import { Dialog } from '~/ui/Dialog'
import { Grid, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Eyebrow, Hint } from '~/ui/Text'

import { CreateCampaignDialog } from './CreateCampaignDialog'
import { GamePoster } from './GamePoster'
import styles from './HomePage.module.css'
import { MyCampaigns } from './MyCampaigns'
import { GuidedSceneButton } from './TryButtons'
import { WhoCanCreate } from './WhoCanCreate'

/** A feature adds a section for those who are signed in as the default export of its `atHome.tsx`. */
const sections = Object.entries(import.meta.glob<ComponentType>('../*/atHome.tsx', { import: 'default', eager: true }))

export function HomePage() {
  const { data, error } = useAccount()
  const [dialog, setDialog] = useState<'create' | 'signIn' | 'settings'>()
  const close = () => setDialog(undefined)
  const me = data?.me
  const guided = RULESETS.filter((about) => data?.server.guidedScenes.includes(about.ruleset))
  const [shownFor, setShownFor] = useState(me?.id)
  if (shownFor !== me?.id) {
    setShownFor(me?.id)
    setDialog(undefined)
  }

  const actions = data && (
    <>
      {!me && (
        <Button variant="quiet" icon={LogIn} onPress={() => setDialog('signIn')}>
          {t('Sign in')}
        </Button>
      )}
      <Button variant="quiet" icon={me ? UserRound : Settings} onPress={() => setDialog('settings')}>
        {me ? t('Account') : t('Settings')}
      </Button>
    </>
  )
  return (
    <Page actions={actions}>
      <Stack gap={6}>
        <div className={styles.hero}>
          <Eyebrow>{t('An online table for two story games')}</Eyebrow>
          <h1>{t('Bring friends. Go somewhere impossible.')}</h1>
          <p>
            {t(
              'Send a link, and they sit down with only a name. The table deals the cards, throws the dice, keeps the secrets and remembers the story.',
            )}
          </p>
          {guided.length > 0 && (
            <div className={styles.guided}>
              {guided.map((about) => (
                <GuidedSceneButton key={about.ruleset} about={about} variant="primary" size="lg" />
              ))}
              <Hint>{t('A guided scene teaches you the game in five minutes. You play alone, with no sign-up.')}</Hint>
            </div>
          )}
          {data?.server.mayCreateCampaigns && (
            <Button
              variant={guided.length > 0 ? 'secondary' : 'primary'}
              size="lg"
              icon={Plus}
              onPress={() => setDialog('create')}
            >
              {t('Create a campaign')}
            </Button>
          )}
          {data && !data.server.mayCreateCampaigns && <WhoCanCreate server={data.server} />}
          {error && <Notice tone="danger">{error.message}</Notice>}
        </div>
        {me && <MyCampaigns />}
        <Section level={2} title={t('The games')}>
          <Grid min="24rem" gap={5}>
            {RULESETS.map((about) => (
              <GamePoster key={about.ruleset} about={about} canTry={!!data?.server.readyMadeAllowed} />
            ))}
          </Grid>
        </Section>
        {me &&
          sections.map(([path, Added]) => (
            <Contained key={`${me.id}:${path}`}>
              <Added />
            </Contained>
          ))}
        <footer className={styles.credits}>
          {RULESETS.map((about) => (
            <Hint key={about.ruleset}>{about.credit()}</Hint>
          ))}
          <Hint>{t('NDT is an independent table for these games, and free software under the MIT licence.')}</Hint>
        </footer>
      </Stack>
      {dialog === 'create' && <CreateCampaignDialog knownAs={me?.displayName} onClose={close} />}
      {dialog === 'signIn' && <SignInDialog onClose={close} />}
      {dialog === 'settings' && (
        <Dialog title={me ? t('Account') : t('Settings')} onClose={close}>
          <AccountSettings />
        </Dialog>
      )}
    </Page>
  )
}
