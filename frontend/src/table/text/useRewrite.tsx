import { BothVersions } from './BothVersions'
import { useDraft } from './useDraft'

/**
 * A draft of a text that is at the table already. Send `was` with the move, so that the server refuses
 * it if the text has changed, and show `conflict` under the field.
 */
export function useRewrite(name: string, current: string, joint?: string) {
  const [draft, setDraft, clear] = useDraft<{ text: string; was: string } | null>(name, null)
  const text = draft?.text ?? current
  const was = !draft || text === current ? current : draft.was
  const choose = (chosen: string) => setDraft({ text: chosen, was: current })
  return {
    text,
    was,
    /** The text, unless it is untouched: for a move that takes only what changes. */
    change: text === current ? undefined : text,
    clear,
    field: { value: text, onChange: (typed: string) => setDraft({ text: typed, was }) },
    conflict: was !== current && <BothVersions mine={text} theirs={current} joint={joint} onChoose={choose} />,
  }
}

export type Rewrite = ReturnType<typeof useRewrite>
