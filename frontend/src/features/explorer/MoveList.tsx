/* eslint-disable no-restricted-syntax -- The explorer is in English only. */
import { useEditorContext, useExecutionContext } from '@graphiql/react'
import { parse, print } from 'graphql'
import { useEffect, useRef, useState } from 'react'

import { MutationGroupsDocument, type MutationGroupsQuery } from '~/api/generated/features/explorer/moves'
import { request } from '~/api/http'

import styles from './MoveList.module.css'

type Group = MutationGroupsQuery['mutationGroups'][number]
type Move = Group['mutations'][number]

const BLANKS: Record<string, unknown> = { 'ID!': '', 'String!': '', 'Int!': 0, 'Float!': 0, 'Boolean!': false }

function variablesFor({ requiredArguments }: Move, campaignId: string) {
  const blank = (type: string) => (type.startsWith('[') ? [] : (BLANKS[type] ?? null))
  const fields = requiredArguments.map(
    ({ name, type }) => [name, name === 'campaignId' ? campaignId : blank(type)] as const,
  )
  return JSON.stringify({ input: Object.fromEntries(fields) }, null, 2)
}

/** GraphiQL adds only empty tabs, so this fills the new one once it is in front. */
function useNewTab() {
  const { addTab, activeTabIndex, queryEditor, variableEditor } = useEditorContext({ nonNull: true })
  const { stop } = useExecutionContext({ nonNull: true })
  const waiting = useRef<{ query: string; variables: string }>(null)
  useEffect(() => {
    if (!waiting.current) return
    queryEditor?.setValue(waiting.current.query)
    variableEditor?.setValue(waiting.current.variables)
    waiting.current = null
  }, [activeTabIndex, queryEditor, variableEditor])
  return (query: string, variables: string) => {
    waiting.current = { query, variables }
    // A subscription that is still running would keep the new tab's button on Stop.
    stop()
    addTab()
  }
}

/** Every mutation, by game and subject. Choosing one opens it in a new tab. */
export function MoveList({ campaignId }: { campaignId: string }) {
  const [groups, setGroups] = useState<Group[] | null>([])
  const openTab = useNewTab()
  useEffect(() => {
    void request(MutationGroupsDocument, {}).then((answer) => setGroups(answer.ok ? answer.data.mutationGroups : null))
  }, [])
  return (
    <section aria-label="Moves" className={styles.moves}>
      <h2>Moves</h2>
      {!groups && <p role="alert">The list could not be loaded. Close it and open it again.</p>}
      {[...new Set(groups?.map(({ game }) => game))].map((game) => (
        <section key={game} aria-label={game}>
          <h3>{game}</h3>
          {groups
            ?.filter((group) => group.game === game)
            .map(({ subject, mutations }) => (
              <details key={subject}>
                <summary>{subject}</summary>
                {mutations.map((move) => (
                  <button
                    key={move.name}
                    type="button"
                    onClick={() => openTab(print(parse(move.mutation)), variablesFor(move, campaignId))}
                  >
                    <code>{move.name}</code> <span>{move.description.split('\n')[0]}</span>
                  </button>
                ))}
              </details>
            ))}
        </section>
      ))}
    </section>
  )
}
