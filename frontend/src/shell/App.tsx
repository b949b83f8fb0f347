import { Compass } from 'lucide-react'
import { lazy, useEffect } from 'react'
import { Route, Router, Switch } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'

import { DeadEnd, Page } from '~/app/Page'
import { pagePath, RULESETS } from '~/app/rulesets'
import { JoinPage } from '~/features/arrival/JoinPage'
import { LinkPage } from '~/features/arrival/LinkPage'
import { HomePage } from '~/features/home/HomePage'
import { t } from '~/i18n'
import { Confirmations } from '~/ui/confirm'
import { Contained } from '~/ui/Contained'
import { Toasts } from '~/ui/toast'
import { watchBack } from '~/ui/useBackToClose'

const BinderWindow = lazy(() => import('./BinderWindow'))
const ManualPage = lazy(() => import('~/features/manual/ManualPage'))
const TableScreen = lazy(() => import('./TableScreen'))

export function App() {
  const [path] = useHashLocation()
  useEffect(watchBack, [])
  return (
    <Router hook={useHashLocation}>
      {/* The key gives each address a fresh page, and so each seat a fresh table. */}
      <Contained key={path}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/join/:code">{({ code }) => <JoinPage inviteCode={code} />}</Route>
          <Route path="/link/:secret">{({ secret }) => <LinkPage secret={secret} />}</Route>
          <Route path="/table/:id/:seat?">{({ id, seat }) => <TableScreen campaignId={id} asSeatId={seat} />}</Route>
          <Route path="/binder/:id/:seat">{({ id, seat }) => <BinderWindow campaignId={id} asSeatId={seat} />}</Route>
          <Route path="/manual/*?">{(params) => <ManualPage address={params['*']} />}</Route>
          {RULESETS.flatMap((about) =>
            about.pages.map((page) => (
              <Route key={pagePath(about, page.path)} path={pagePath(about, page.path)}>
                <Page title={page.title()}>
                  <page.Page />
                </Page>
              </Route>
            )),
          )}
          <Route>
            <DeadEnd icon={Compass} title={t('There is no such page')}>
              {t('If someone sent you this link, check that it came whole.')}
            </DeadEnd>
          </Route>
        </Switch>
      </Contained>
      <Confirmations />
      <Toasts />
    </Router>
  )
}
