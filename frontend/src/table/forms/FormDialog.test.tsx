// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import type { Answer } from '~/api/http'
import { t } from '~/i18n'
import { Select, TextField } from '~/ui/Field'
import { remember } from '~/ui/storage'

import type { AnyEntity, Frame } from '../live/entities'
import { useEntities } from '../live/hooks'
import { applyFrame, emptyTable, useLiveTable } from '../live/store'
import { FormDialog } from './FormDialog'
import { useChoice, useChoices } from './useChoice'
import { useForm } from './useForm'
import { useSubject } from './useSubject'

const entity = (__typename: string, id: string, fields: object = {}): AnyEntity => ({
  __typename,
  id,
  moves: [],
  ...fields,
})
const scene = (refusal: object | null = null) =>
  entity('Scene', 'quay', { moves: [{ name: 'describeScene', refusal }] })
const character = (name: string) => entity('Character', name.toLowerCase(), { name })

function arrive(frame: Partial<Frame>) {
  const whole = { reset: false, upserts: [], removedIds: [], log: [], ...frame }
  act(() => useLiveTable.setState((table) => applyFrame(table, whole)))
}

const send = vi.fn<(values: object) => Promise<Answer<unknown>>>()
const close = vi.fn()

function Form({ isPending = false }) {
  const characters = useEntities('Character')
  const form = useForm('form', { name: '', targetId: characters[0]?.id ?? '' })
  return (
    <FormDialog
      title={t('Scene')}
      action={t('Save')}
      offer={{ on: useSubject('Scene', 'quay'), move: 'describeScene' }}
      obstacle={useChoice(form.values.targetId, characters).lost}
      isPending={isPending}
      drafts={[form]}
      onSubmit={() => send(form.values)}
      onClose={close}
    >
      <TextField label={t('Name')} {...form.field('name')} />
      <Select
        label={t('Target')}
        options={characters.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.field('targetId')}
      />
    </FormDialog>
  )
}

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label)
const fill = (label: string, value: string) => fireEvent.change(field(label), { target: { value } })
const submit = () => act(() => Promise.resolve(fireEvent.submit(field('Name'))))
const warning = () => screen.queryByRole('alert')?.textContent

beforeEach(() => {
  remember('draft:me:form', undefined)
  send.mockReset().mockResolvedValue({ ok: true, data: {} })
  close.mockReset()
  useLiveTable.setState(emptyTable('campaign', 'me'))
  arrive({
    reset: true,
    upserts: [entity('Seat', 'me', { role: 'GM' }), scene(), character('Ogre'), character('Wren')],
  })
})
afterEach(cleanup)

test.each([
  [{ removedIds: ['quay'] }, 'What this is about is no longer at the table.'],
  [{ upserts: [entity('Scene', 'quay')] }, 'The table has moved on, and this can no longer be done.'],
  [{ upserts: [scene({ code: 'PAUSED', message: 'The table is paused.' })] }, 'The table is paused.'],
  [{ upserts: [entity('Scene', 'quay'), entity('Seat', 'me', { role: 'PLAYER' })] }, 'You are no longer the GM.'],
])(
  'a form that the table stops keeps its text, says why, and can be sent once the way is clear: %#',
  async (frame, why) => {
    render(<Form />)
    fill('Name', 'The quay')
    arrive(frame)
    await submit()
    expect([warning(), field('Name').value, send.mock.calls]).toEqual([why, 'The quay', []])

    arrive({ upserts: [scene()] })
    expect(warning()).toBeUndefined()
    await submit()
    expect([send.mock.calls, close.mock.calls.length]).toEqual([[[{ name: 'The quay', targetId: 'ogre' }]], 1])
  },
)

test('a default that leaves the table is not replaced by the next option', async () => {
  render(<Form />)
  arrive({ removedIds: ['ogre'] })
  await submit()
  expect([warning(), send.mock.calls]).toEqual(['Ogre can no longer be chosen. Choose again.', []])
  expect(screen.getByRole('option', { selected: true }).textContent).toBe('Choose…')

  fill('Target', 'wren')
  await submit()
  expect(send.mock.calls).toEqual([[{ name: '', targetId: 'wren' }]])
})

test('a released draft opens, and waits for another choice if its own has gone', () => {
  remember('draft:me:form', { name: 'Half typed', targetId: 'gone' })
  render(<Form />)
  expect([field('Name').value, warning()]).toEqual([
    'Half typed',
    'What you had chosen is no longer there. Choose again.',
  ])
})

test('of several choices, those that leave are dropped and named', () => {
  const { result } = renderHook(() => useChoices(['ogre', 'wren', 'never-seen'], useEntities('Character')))
  expect([result.current.chosenIds, result.current.dropped]).toEqual([['ogre', 'wren'], undefined])
  arrive({ removedIds: ['ogre'] })
  expect(result.current.chosenIds).toEqual(['wren'])
  expect(result.current.dropped).toContain('Ogre')
})

test('a form does not warn of what its own pending move has done', () => {
  render(<Form isPending />)
  arrive({ removedIds: ['quay'] })
  expect(warning()).toBeUndefined()
})

test('an answer that comes after the form was closed clears its draft, and closes nothing else', async () => {
  let answer: (answer: Answer<unknown>) => void = () => undefined
  send.mockReturnValue(new Promise((resolve) => (answer = resolve)))
  const { unmount } = render(<Form />)
  fill('Name', 'The quay')
  await submit()
  unmount()
  await act(() => Promise.resolve(answer({ ok: true, data: {} })))
  render(<Form />)
  expect([field('Name').value, close.mock.calls]).toEqual(['', []])
})
