import { WifiOff } from 'lucide-react'
import { type ComponentProps, useEffect, useState } from 'react'

import { campaignOfToken } from '~/api/currentToken'
import { t } from '~/i18n'
import { Shut } from '~/table/layout/Shut'
import { startSending } from '~/table/moves/sending'
import TablePage from '~/table/TablePage'
import { EmptyState } from '~/ui/EmptyState'
import { Loading } from '~/ui/Loading'

import { cutOff, useConnection } from '../connection'
import { ConnectPage, Notepaper } from './ConnectPage'
import { PopoverLayout } from './PopoverLayout'

/** What a move on the stage can lead to, and what must never be out of reach. Owlbear has the map. */
const FEATURES = ['invites', 'mistakes', 'party', 'pictures', 'safety', 'scenes', 'shelf', 'unsent']
const TOKEN_REFUSED = ['API_TOKEN_INVALID', 'NO_SEAT', 'NOT_FOUND', 'NOT_SIGNED_IN']

export function Popover() {
  const secret = useConnection((connection) => connection.secret)
  return secret ? <Seated key={secret} secret={secret} /> : <ConnectPage />
}

function Seated({ secret }: { secret: string }) {
  const [campaignId, setCampaignId] = useState<string>()
  const [isAway, setAway] = useState(false)
  useEffect(() => {
    const asking = new AbortController()
    void campaignOfToken({ signal: asking.signal, onMiss: () => setAway(true) }).then((found) => {
      if (found === null) cutOff(secret)
      if (!found) return
      startSending()
      setCampaignId(found)
    })
    return () => asking.abort()
  }, [secret])

  if (campaignId) return <TablePage campaignId={campaignId} Layout={PopoverLayout} Closed={Closed} only={FEATURES} />
  if (!isAway) return <Loading />
  return (
    <Notepaper>
      <EmptyState icon={WifiOff} title={t('The NDT server is not answering')}>
        {t('You are still connected to your seat. This carries on by itself when the server is back.')}
      </EmptyState>
    </Notepaper>
  )
}

function Closed(props: ComponentProps<typeof Shut>) {
  const [{ secret }] = useState(useConnection.getState)
  const isCutOff = !props.reason || TOKEN_REFUSED.includes(props.reason.code)
  useEffect(() => {
    if (isCutOff && secret) cutOff(secret)
  }, [isCutOff, secret])
  return isCutOff ? <Loading /> : <Shut {...props} />
}
