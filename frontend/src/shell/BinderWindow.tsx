import { Crown } from 'lucide-react'

import { useTitle } from '~/app/useTitle'
import Binder from '~/features/binder/Binder'
import { useSendMapsToTheTable } from '~/features/binder/otherWindow'
import { t } from '~/i18n'
import { OpenedForm } from '~/table/forms/openForm'
import { OpenPanel } from '~/table/layout/OpenPanel'
import { useIsGm, useTable } from '~/table/live/hooks'
import TablePage from '~/table/TablePage'
import { EmptyState } from '~/ui/EmptyState'

import { ConnectionLost, useIsLive } from './ConnectionLost'
import styles from './TableLayout.module.css'

function BinderLayout() {
  const title = t('The binder of {name}', { name: useTable().name })
  useTitle(title)
  useSendMapsToTheTable()
  return (
    <main className={styles.window} data-connection={useIsLive() ? 'live' : 'lost'}>
      <h1 className="visually-hidden">{title}</h1>
      <ConnectionLost />
      {useIsGm() ? <Binder hasOwnWindow /> : <EmptyState icon={Crown} title={t('Only the GM has a binder')} />}
      <OpenPanel />
      <OpenedForm />
    </main>
  )
}

/** The GM's binder alone, for a second screen. */
export default function BinderWindow(props: { campaignId: string; asSeatId?: string }) {
  return <TablePage {...props} Layout={BinderLayout} />
}
