import 'graphiql/style.css'

import { GraphiQL } from 'graphiql'
import { ListTree } from 'lucide-react'
import { createRoot } from 'react-dom/client'

import { WhoAmIDocument } from '~/api/generated/features/explorer/examples/1-start'
import { request } from '~/api/http'
import { forgetAll, recall, remember } from '~/ui/storage'

import { fetcher } from './fetcher'
import { MoveList } from './MoveList'
import { adoptTokenIn } from './token'
import { TokenBar } from './TokenBar'

const examples = import.meta.glob<string>('./examples/*.graphql', { query: '?raw', import: 'default', eager: true })

async function chooseCampaign() {
  const answer = await request(WhoAmIDocument, {})
  const campaigns = (answer.ok && answer.data.me?.campaigns) || []
  const asked = new URLSearchParams(location.search).get('campaign')
  return (campaigns.find(({ id }) => id === asked) ?? campaigns[0])?.id ?? 'the id of one of your campaigns'
}

void chooseCampaign().then((campaignId) => {
  const variables = JSON.stringify({ campaignId }, null, 2)
  const tabs = Object.values(examples).map((query) => ({
    query,
    variables: query.includes('$campaignId') ? variables : '',
  }))
  // Each campaign keeps its own tabs, so that the examples always name the right one.
  const prefix = `explorer:${campaignId}:`
  const storage = {
    length: 0,
    getItem: (key: string) => recall<string>(prefix + key) ?? null,
    setItem: (key: string, value: string) => remember(prefix + key, value),
    removeItem: (key: string) => remember(prefix + key, undefined),
    clear: () => forgetAll(prefix),
  }
  const moves = {
    title: 'Moves',
    icon: () => <ListTree aria-hidden />,
    content: () => <MoveList campaignId={campaignId} />,
  }
  const root = document.getElementById('root') as HTMLElement
  Object.assign(root.style, {
    position: 'fixed',
    inset: '0',
    display: 'grid',
    gridTemplate: 'auto minmax(0, 1fr) / 100%',
  })
  createRoot(root).render(
    <>
      <TokenBar />
      <GraphiQL
        fetcher={fetcher}
        defaultTabs={tabs}
        plugins={[moves]}
        storage={storage}
        defaultEditorToolsVisibility="variables"
        onEditHeaders={adoptTokenIn}
      />
    </>,
  )
})
